#pragma once

#include <optional>
#include <vector>

#include "board/machine.hpp"

namespace tribeam {

// A CALL, an RST or an interrupt that has not returned.
struct OpenCall {
    Microseconds time{};  // no two have the same
    std::uint16_t from = 0;
    std::uint16_t to = 0;
    std::uint16_t return_address = 0;
    std::uint16_t sp = 0;  // before the push
    bool is_interrupt = false;
};

// How the Z80 came to where it is.
//
// A call is over when the Z80 is back at its return address with its SP. A RET or JP (HL) that leaves that SP
// ends it too, since a routine may skip the data that follows its call. SP alone says nothing, because CPC
// code also points it at tables and screens.
class CallTrail final : public Observer {
public:
    struct State {
        std::vector<OpenCall> calls;  // the innermost last
        // When the last instruction began. The idle fetches of a HALT are part of it.
        std::optional<Microseconds> last_instruction;
    };

    explicit CallTrail(Machine& machine);

    // Takes in the instruction that has just run. Call it when the machine has paused.
    void settle() { settle(machine_.cpu()); }
    void restore(const State& state);

    [[nodiscard]] const State& state() const { return s_; }
    // When the last RET began, even if its call was made before anyone watched.
    [[nodiscard]] Microseconds last_return() const { return last_return_; }

private:
    void on_instruction(const Z80State& cpu, Microseconds time) override;
    void on_cycle(const MachineCycle& cycle) override;
    void on_restart(const Moment& /*moment*/) override { restore({}); }
    void settle(const Z80State& cpu);
    void end_call_made_with(std::uint16_t sp);

    Machine& machine_;
    State s_;
    Microseconds last_return_{-1};
    // Of the step that is under way.
    OpenCall step_;
    std::uint32_t opcodes_ = 0;  // with their prefixes, the last in the low byte
    bool is_idle_ = false;
};

}  // namespace tribeam
