#pragma once

#include <cstdint>

#include "chips/z80/words.hpp"

namespace tribeam {

// The register that stands in for HL: IX after a DD prefix, IY after FD.
enum class Z80Prefix : std::uint8_t { none, ix, iy };

// Everything a Z80 carries from one step to the next. Default-constructed, it is the state after reset:
// /RESET clears PC, I, R, the interrupt mode and the flip-flops, and NMOS parts power up with AF and SP all
// ones. The other registers are undefined on the chip and zero here.
struct Z80State {
    std::uint8_t f = 0xff, a = 0xff;
    std::uint8_t c = 0, b = 0;
    std::uint8_t e = 0, d = 0;
    std::uint8_t l = 0, h = 0;
    std::uint8_t r = 0, i = 0;
    std::uint16_t ix = 0, iy = 0;
    std::uint16_t sp = 0xffff, pc = 0;
    std::uint16_t wz = 0;  // the hidden address register, also known as MEMPTR
    std::uint16_t af_alt = 0, bc_alt = 0, de_alt = 0, hl_alt = 0;

    std::uint8_t im = 0;
    bool iff1 = false, iff2 = false;
    bool halted = false;                 // PC is already past the HALT
    Z80Prefix prefix = Z80Prefix::none;  // fetched, but its opcode not yet

    // What the last instruction leaves for the next.
    std::uint8_t q = 0;          // F if it computed flags, else 0; shows in SCF and CCF
    bool after_ei = false;       // no interrupt is accepted yet
    bool after_ld_a_ir = false;  // an interrupt accepted now clears P/V

    // False only inside a run of DD and FD prefixes, which a snapshot file has no way to record.
    [[nodiscard]] constexpr bool between_instructions() const { return prefix == Z80Prefix::none; }

    [[nodiscard]] constexpr std::uint16_t af() const { return z80::word(a, f); }
    [[nodiscard]] constexpr std::uint16_t bc() const { return z80::word(b, c); }
    [[nodiscard]] constexpr std::uint16_t de() const { return z80::word(d, e); }
    [[nodiscard]] constexpr std::uint16_t hl() const { return z80::word(h, l); }
    [[nodiscard]] constexpr std::uint16_t ir() const { return z80::word(i, r); }

    constexpr void set_af(std::uint16_t value) { z80::split(value, a, f); }
    constexpr void set_bc(std::uint16_t value) { z80::split(value, b, c); }
    constexpr void set_de(std::uint16_t value) { z80::split(value, d, e); }
    constexpr void set_hl(std::uint16_t value) { z80::split(value, h, l); }

    bool operator==(const Z80State&) const = default;
};

}  // namespace tribeam
