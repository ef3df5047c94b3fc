#pragma once

#include <cstdint>
#include <vector>

#include "chips/chip_signals.hpp"
#include "chips/sound/psg_state.hpp"
#include "chips/sound/stereo_level.hpp"
#include "chips/sound/stereo_socket.hpp"
#include "chips/time.hpp"

namespace tribeam {

// General Instrument's AY-3-8912 on the CPC's 1 MHz clock. The keyboard is read through its I/O port.
//
//                  +-----------+
//   DA0-7 <------> |           | --> A, B, C    the three channels
//   BDIR, BC1 ---> | AY-3-8912 | <-- IOA0-7     the keyboard's line
//   1 MHz -------> |           |
//                  +-----------+
//
// The PPI works its bus. A write to a register takes four steps:
//
//   BDIR, BC1   | 1 1       | 0 0  | 1 0     | 0 0  |
//   DA0-7       < register  >      < value   >
//
//                   +--> tone A, B, C (R0-5) ---+
//   1 MHz --> /8 ---+--> noise (R6) ------------+--> mixers (R7) --> amplitudes (R8-10) --> D/A --> A, B, C
//                   +--> envelope (R11-13) -----------------------------^
//
// Sections are those of the AY-3-8910/8912 Data Manual of February 1979, which numbers the registers in
// octal. "The die" is the circuit that deathsoft and lvd traced from photographs of an AY-3-8910. Not
// modelled: the envelope stands still for as long as a write to R13 is held.
class Psg {
public:
    explicit Psg(const PsgState& state) : s_{state} {}

    void select(std::uint8_t index) { s_.index = index; }
    void write(std::uint8_t value);
    [[nodiscard]] bool port_selected() const { return s_.index == port_a; }
    [[nodiscard]] std::uint8_t read(std::uint8_t port_pins) const;

    // Appends each sample that ends in this time. Without a listener it jumps to the same state.
    void run(Microseconds elapsed, std::vector<StereoLevel>* heard);

    [[nodiscard]] Amplitudes amplitudes() const;
    // The tones, the noise and the envelope move only at a step.
    [[nodiscard]] Microseconds until_next_step() const;
    [[nodiscard]] const PsgState& state() const { return s_; }
    void list_signals(ChipSignals& signals) const;

private:
    enum Register : std::uint8_t {
        tone_period = 0,  // fine and coarse, for each channel
        noise_period = 6,
        enable = 7,
        amplitude = 8,  // for each channel
        envelope_period = 11,
        envelope_shape = 13,
        port_a = 14,
        port_b = 15,
    };

    // The index's high nibble is a chip select.
    [[nodiscard]] bool selected() const { return s_.index < s_.r.size(); }
    [[nodiscard]] std::uint8_t byte(int index) const;
    [[nodiscard]] int word(int index) const { return byte(index) | byte(index + 1) << 8; }
    [[nodiscard]] bool noise() const;
    [[nodiscard]] std::uint8_t envelope() const;

    void add_to_sample(std::int64_t microseconds);
    void step(std::int64_t steps);

    PsgState s_;
};

}  // namespace tribeam
