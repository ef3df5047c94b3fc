#pragma once

#include <deque>
#include <functional>

#include "board/machine.hpp"

namespace tribeam {

// What a player is doing when it writes a byte.
struct Stroke {
    std::optional<int> frame{};
    std::optional<int> triangle{};
    std::uint8_t covered = 0;  // the byte's bits that the triangle covers
};

// Knows a scene's data. It takes the last byte of that data which the Z80 read, and the byte being written,
// as places in physical RAM, and the bits in question.
using SceneReader = std::function<Stroke(std::uint32_t source, std::uint16_t target, std::uint8_t bits)>;

// The last write to each bit of the base RAM, as of any moment in the last `memory` of time.
//
// A store writes every bit of its byte. One that follows a read of that byte writes only the bits that it
// changes, or that its triangle covers, since it is there to leave the others alone.
class WriteLog final : public Observer {
public:
    struct Write {
        Microseconds time{-1};
        std::uint32_t source = 0;
        std::uint16_t pc = 0;
        std::uint8_t value = 0;
    };

    WriteLog(Machine& machine, SceneReader scene, Microseconds memory);

    [[nodiscard]] std::optional<Write> last_write(std::uint16_t address, std::uint8_t bits,
                                                  Microseconds before) const;
    // Of any write at all to that byte of physical RAM, also in the expansion, within `memory` of now.
    [[nodiscard]] std::optional<Microseconds> time_of_last_store(std::uint32_t address) const;
    [[nodiscard]] Stroke stroke_of(const Write& write, std::uint16_t address, std::uint8_t bits) const;

private:
    using ByteWrites = std::array<Write, 8>;
    struct Undo {
        Microseconds time;
        std::uint32_t address;
        ByteWrites writes;  // empty beyond the base RAM
    };

    void on_instruction(const Z80State& cpu, Microseconds /*time*/) override { pc_ = cpu.pc; }
    void on_cycle(const MachineCycle& cycle) override;
    void on_rewind(const Moment& moment) override;
    void on_restart(const Moment& moment) override;

    Machine& machine_;
    SceneReader scene_;
    Microseconds memory_;
    std::vector<ByteWrites> writes_;
    std::deque<Undo> undo_;
    std::uint16_t pc_ = 0;
    std::uint32_t source_ = 0;
    bool is_interrupted_ = false;
    // Reads of the instruction's own operands aside.
    std::uint16_t last_read_ = 0;
    std::uint8_t last_read_value_ = 0;
};

}  // namespace tribeam
