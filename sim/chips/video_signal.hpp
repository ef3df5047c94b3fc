#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string>

#include "base/colours.hpp"
#include "chips/time.hpp"

namespace tribeam {

// The levels of the three colour pins, 0 to 2 each, as 00rrggbb. Zero is black.
using Rgb = std::uint8_t;

constexpr Rgb rgb_of(std::uint8_t hardware_colour) {
    const Guns guns = guns_of(firmware_colour_of[hardware_colour]);
    return guns.red << 4 | guns.green << 2 | guns.blue;
}

// Bit n stands for tick n of a microsecond.
using TickMask = std::uint16_t;
inline constexpr TickMask every_tick = 0xffff;

constexpr TickMask ticks_from(int tick) {
    return every_tick << tick;
}

constexpr bool has_tick(TickMask ticks, int tick) {
    return (ticks >> tick & 1) != 0;
}

constexpr bool has_last_tick(TickMask ticks) {
    return ticks >> (ticks_per_character - 1) != 0;
}

// One microsecond on the monitor's cable.
struct VideoSignal {
    std::array<Rgb, ticks_per_character> pixels{};
    TickMask sync = 0;  // the pulses of composite sync

    // As two words: the default calls memcmp, once a microsecond.
    bool operator==(const VideoSignal& other) const {
        const auto [a, b] = std::bit_cast<std::array<std::uint64_t, 2>>(pixels);
        const auto [c, d] = std::bit_cast<std::array<std::uint64_t, 2>>(other.pixels);
        return a == c && b == d && sync == other.sync;
    }
};

// Each pixel as its red, green and blue levels: "200 200 021".
inline std::string gun_levels_text(const VideoSignal& signal) {
    std::string text;
    for (const Rgb rgb : signal.pixels) {
        if (!text.empty()) text += ' ';
        for (const int gun : {4, 2, 0}) text += static_cast<char>('0' + (rgb >> gun & 3));
    }
    return text;
}

}  // namespace tribeam
