#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "base/colours.hpp"
#include "chips/time.hpp"

namespace tribeam {

// The levels of the three colour pins, 0 to 2 each, as 00rrggbb. Zero is black.
using Rgb = std::uint8_t;

constexpr Rgb rgb_of(std::uint8_t hardware_colour) {
    const Guns guns = guns_of(firmware_colour_of[hardware_colour]);
    return guns.red << 4 | guns.green << 2 | guns.blue;
}

// One microsecond on the monitor's cable. Sync only changes between microseconds.
struct VideoSignal {
    std::array<Rgb, ticks_per_character> pixels{};
    bool sync = false;  // composite, true during a pulse

    // As two words: the default calls memcmp, once a microsecond.
    bool operator==(const VideoSignal& other) const {
        const auto [a, b] = std::bit_cast<std::array<std::uint64_t, 2>>(pixels);
        const auto [c, d] = std::bit_cast<std::array<std::uint64_t, 2>>(other.pixels);
        return a == c && b == d && sync == other.sync;
    }
};

}  // namespace tribeam
