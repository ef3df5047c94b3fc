#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "chips/z80/opcode.hpp"

namespace tribeam::z80 {

// The bits of F. Y and X are undocumented: they usually copy bits 5 and 3 of a result.
namespace flag {
inline constexpr std::uint8_t s = 0x80;
inline constexpr std::uint8_t z = 0x40;
inline constexpr std::uint8_t y = 0x20;
inline constexpr std::uint8_t h = 0x10;
inline constexpr std::uint8_t x = 0x08;
inline constexpr std::uint8_t pv = 0x04;
inline constexpr std::uint8_t n = 0x02;
inline constexpr std::uint8_t c = 0x01;

inline constexpr std::uint8_t yx = y | x;
inline constexpr std::uint8_t szpv = s | z | pv;
}  // namespace flag

constexpr std::uint8_t flag_if(bool condition, std::uint8_t flags) {
    return condition ? flags : 0;
}

// S, Z, Y and X for a result.
constexpr std::uint8_t result_flags(std::uint8_t value) {
    return (value & (flag::s | flag::yx)) | flag_if(value == 0, flag::z);
}

inline constexpr auto logic_flags_table = [] {
    std::array<std::uint8_t, 256> table{};
    for (unsigned value = 0; value < table.size(); ++value) {
        table[value] = result_flags(value) | flag_if(std::popcount(value) % 2 == 0, flag::pv);
    }
    return table;
}();

// The same, with P/V set for even parity.
constexpr std::uint8_t logic_flags(std::uint8_t value) {
    return logic_flags_table[value];
}
constexpr std::uint8_t parity_flag(std::uint8_t value) {
    return logic_flags(value) & flag::pv;
}

// Conditions come in pairs: a flag clear, then the same flag set.
template <Condition Which>
constexpr bool holds(std::uint8_t f) {
    constexpr int code = static_cast<int>(Which);
    constexpr std::uint8_t tested = std::array{flag::z, flag::c, flag::pv, flag::s}[code / 2];
    return ((f & tested) != 0) == (code % 2 != 0);
}

}  // namespace tribeam::z80
