#pragma once

#include <array>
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

    bool operator==(const VideoSignal&) const = default;
};

}  // namespace tribeam
