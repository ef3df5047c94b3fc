#pragma once

#include <cstdint>

namespace tribeam::z80 {

// An opcode, cut into the fields along which the instruction set is regular.
//
//   bit   7 6 | 5 4 3 | 2 1 0
//          x  |   y   |   z
//             |  p  q |
struct Opcode {
    constexpr explicit Opcode(std::uint8_t value)
        : byte{value}, x{value >> 6}, y{value >> 3 & 7}, z{value & 7}, p{y >> 1}, q{y & 1} {}

    std::uint8_t byte;
    int x, y, z, p, q;
};

// Field y or z as an 8-bit operand.
enum class Operand : std::uint8_t { b, c, d, e, h, l, memory, a };

constexpr Operand operand(int field) {
    return static_cast<Operand>(field);
}

// Field p as a 16-bit operand. PUSH and POP have AF in the place of SP.
enum class Pair : std::uint8_t { bc, de, hl, sp, af };

constexpr Pair pair(int field) {
    return static_cast<Pair>(field);
}
constexpr Pair stacked_pair(int field) {
    return pair(field) == Pair::sp ? Pair::af : pair(field);
}

// Field y as an operation or a condition.
enum class Arithmetic : std::uint8_t { add, adc, sub, sbc, bit_and, bit_xor, bit_or, cp };
enum class Shift : std::uint8_t { rlc, rrc, rl, rr, sla, sra, sll, srl };
enum class Condition : std::uint8_t { nz, z, nc, c, po, pe, p, m };

}  // namespace tribeam::z80
