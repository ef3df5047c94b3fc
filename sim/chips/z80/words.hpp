#pragma once

#include <cstdint>

namespace tribeam::z80 {

constexpr std::uint16_t word(std::uint8_t high, std::uint8_t low) {
    return high << 8 | low;
}
constexpr std::uint8_t high_byte(std::uint16_t value) {
    return value >> 8;
}
constexpr std::uint8_t low_byte(std::uint16_t value) {
    return value & 0xff;
}

constexpr void split(std::uint16_t value, std::uint8_t& high, std::uint8_t& low) {
    high = high_byte(value);
    low = low_byte(value);
}

// A relative address: the displacement is signed.
constexpr std::uint16_t displace(std::uint16_t base, std::uint8_t displacement) {
    return base + static_cast<std::int8_t>(displacement);
}

}  // namespace tribeam::z80
