#pragma once

#include <span>

#include "board/machine.hpp"
#include "regress/case.hpp"

namespace tribeam {

// One thing that a random program does, after a pause.
struct Step {
    enum Kind : std::uint8_t {
        crtc_write,
        crtc_read,
        gate_array_write,
        out,
        in,
        take_interrupt,
        reset,
        in_a
    };

    // How a CRTC write is made.
    enum Form : std::uint8_t { out_c, outi, with_rom_select };

    int pause = 0;  // us
    Kind kind = crtc_write;
    std::uint8_t index = 0;  // of a CRTC register
    std::uint8_t port = 0;   // the high byte
    std::uint8_t value = 0;
    Form form = out_c;

    // In us, the pause included, if no interrupt is taken.
    [[nodiscard]] int duration() const;
};

using Steps = std::vector<Step>;

std::string describe(const Step& step);
// Those that `keep` wants. The others become pauses, so that nothing moves.
Steps only_those(const Steps& steps, const std::function<bool(std::size_t)>& keep);
// Likewise, less those that could lead to the difference.
Steps without_those_for(const KnownDifference& known, const Steps& steps);

Microseconds length_of(const Steps& steps);
// After the last step, for what it sets going to show.
inline constexpr Microseconds run_on{4000};

// Steps as Z80 code, on a 64 KB machine with random screen memory.
class StepProgram {
public:
    static MachineState empty_machine(CrtcType type, std::uint32_t seed);

    explicit StepProgram(Memory& memory) : memory_{memory} {}

    // Puts the code after what it has put so far, and then a jump to itself.
    void add_pause(int us);
    void add_action(const Step& step);

    [[nodiscard]] std::uint16_t end() const { return end_; }

private:
    static constexpr std::uint16_t origin = 0x100;

    void put(const Bytes& code);

    Memory& memory_;
    std::uint16_t end_ = origin;
};

// The host pulses the reset pin for the steps that ask for it.
void load_steps(Machine& machine, const Steps& steps);

// Random steps, many of them aimed at the moments and values where the counters' rules have their corners.
Steps awkward_steps(const MachineState& start, std::uint32_t seed, int count, bool resets);

}  // namespace tribeam
