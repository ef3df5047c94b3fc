#pragma once

#include <catch2/catch.hpp>
#include <initializer_list>

#include "board/machine.hpp"

namespace tribeam::test {

// Z80 code, put together in a test. Brackets hold microseconds.
class Code {
public:
    static constexpr std::uint16_t origin = 0x8000;

    Code& bytes(std::initializer_list<int> values) {
        bytes_.insert(bytes_.end(), values.begin(), values.end());
        return *this;
    }
    Code& with_word(int opcode, int word) { return bytes({opcode, word & 0xff, word >> 8}); }

    Code& ld_a(int value) { return bytes({0x3e, value}); }                                  // [2]
    Code& ld_bc(int value) { return with_word(0x01, value); }                               // [3]
    Code& load(int address) { return with_word(0x3a, address); }                            // [4]
    Code& store(int address) { return with_word(0x32, address); }                           // [4]
    Code& out(int port, int value) { return ld_bc(port).ld_a(value).bytes({0xed, 0x79}); }  // [9]
    Code& in(int port) { return ld_bc(port).bytes({0xed, 0x78}); }                          // [7]
    Code& crtc(int index, int value) { return out(0xbc00, index).out(0xbd00, value); }      // [18]
    Code& jp(int address) { return with_word(0xc3, address); }                              // [3]
    Code& ei() { return bytes({0xfb}); }                                                    // [1]
    Code& halt() { return bytes({0x76}); }

    // Writes a register of the sound chip, through the PPI.
    Code& sound(int index, int value) {
        return out(0xf400, index)
            .out(0xf600, 0xc0)
            .out(0xf600, 0)
            .out(0xf400, value)
            .out(0xf600, 0x80)
            .out(0xf600, 0);
    }

    // Destroys A and DE.
    Code& wait(int us) {
        if (us >= 9) {
            const int turns = (us - 2) / 7;
            with_word(0x11, turns)
                .bytes({0x1b, 0x7a, 0xb3, 0x20, 0xfb});  // ld de; dec de; ld a,d; or e; jr nz
            us -= 7 * turns + 2;
        }
        bytes_.insert(bytes_.end(), us, 0x00);
        return *this;
    }

    [[nodiscard]] int here() const { return origin + static_cast<int>(bytes_.size()); }
    [[nodiscard]] const Bytes& assembled() const { return bytes_; }

private:
    Bytes bytes_;
};

// The usual machine at the start of a field, about to run the code and then halt.
inline MachineState running(Code code, CrtcType crtc = CrtcType::um6845r, int ram_kb = 128) {
    MachineState state = usual_machine(crtc, ram_kb);
    std::ranges::copy(code.halt().assembled(), state.memory.ram.begin() + Code::origin);
    state.cpu.pc = Code::origin;
    wind_to_field_start(state);
    return state;
}

// A field starts at character 48 of line 242 of the usual frame.
constexpr int time_of(int line, int character) {
    return ((line + 312 - 242) % 312) * 64 + character - 48;
}

// The firmware's colours on the monitor, and where its 640x200 display is.
constexpr Rgb colour(int firmware) {
    return rgb_of(hardware_colour_of(firmware));
}
constexpr int display_left = 64;
constexpr int display_top = 39;

inline MachineOptions either_engine() {
    return {.engine = GENERATE(Engine::cosim, Engine::model)};
}

inline void run_fields(Machine& machine, int fields) {
    for (int field = 0; field < fields; ++field) machine.run_field();
    if (machine.mismatch()) FAIL(describe(*machine.mismatch()));
}

inline MachineState after_fields(const MachineState& start, int fields, const MachineOptions& options) {
    Machine machine{start, options};
    run_fields(machine, fields);
    return machine.state();
}

}  // namespace tribeam::test
