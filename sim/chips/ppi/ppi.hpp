#pragma once

#include <array>
#include <cstdint>

#include "chips/chip_signals.hpp"
#include "chips/ppi/ppi_state.hpp"

namespace tribeam {

// The 8255 PPI. Sections and figures are those of Intel's 82C55A data sheet, order number 231256-004.
//
//              +------+
//   D0-7  <--> |      | <--> PA0-7   the sound chip's data bus
//   A0, A1 --> | 8255 | <--- PB0-7   VSYNC, the maker's links, /EXP, the printer's BUSY and the tape
//   /RD, /WR > |      | ---> PC0-7   the keyboard line, the tape's motor and output,
//              +------+              and the sound chip's function
//
// It has no clock. An output changes with the write, and an input is passed on as the Z80 reads it:
//
//   /WR      ---\____/---------        /RD      ---\____/---
//   a port   ==old===X===new===        D0-7     ----<pins>--
//
// The CPC uses mode 0. In the other modes, port C carries the handshakes:
//
//             mode 0   mode 1 in   mode 1 out   mode 2     read as
//   PC7       I/O      I/O         /OBF A       /OBF A
//   PC6       I/O      I/O         /ACK A       /ACK A     INTE A1
//   PC5       I/O      IBF A       I/O          IBF A
//   PC4       I/O      /STB A      I/O          /STB A     INTE A2
//   PC3       I/O      INTR A      INTR A       INTR A
//   PC2       I/O      /STB B      /ACK B                  INTE B
//   PC1       I/O      IBF B       /OBF B
//   PC0       I/O      INTR B      INTR B
//
// Not modelled: reading the control word, which the CPC's NMOS parts cannot do, and forcing INTR with the bit
// set/reset command.
class Ppi {
public:
    enum Port : std::uint8_t { a, b, c, control };

    // The Plus ASIC's imitation has mode 0 alone, can turn only port A round, and never clears its latches.
    Ppi(const PpiState& state, bool plus_asic);

    // The Z80's side.
    void write(Port port, std::uint8_t value);
    std::uint8_t read(Port port);

    // The outside's side. The levels count on those pins that are inputs, and start high.
    void drive(Port port, std::uint8_t levels);
    [[nodiscard]] std::uint8_t pins(Port port) const;

    [[nodiscard]] const PpiState& state() const { return s_; }
    void list_signals(ChipSignals& signals) const;

private:
    // The bits of port C that serve port A or B. Those that its mode does without are 0.
    struct Handshake {
        std::uint8_t stb = 0;
        std::uint8_t ibf = 0;
        std::uint8_t ack = 0;
        std::uint8_t obf = 0;
        std::uint8_t intr = 0;
    };

    void set_mode(std::uint8_t word);
    void decode_mode();
    void write_port_c(std::uint8_t bits, std::uint8_t value);
    void follow_handshakes();
    [[nodiscard]] bool held_low(std::uint8_t pin) const { return (pin & ~outside_[c]) != 0; }

    PpiState s_;
    bool plus_asic_;
    std::array<std::uint8_t, 3> outside_{0xff, 0xff, 0xff};

    // These follow from the control word.
    std::array<std::uint8_t, 3> inputs_{};
    std::array<Handshake, 2> handshakes_{};
};

}  // namespace tribeam
