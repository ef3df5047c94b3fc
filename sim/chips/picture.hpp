#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "chips/video_signal.hpp"

namespace tribeam {

// What the tube shows of one field: 48 characters by 272 lines, a pixel for each tick.
struct Picture {
    static constexpr int width = 768;
    static constexpr int height = 272;
    // A line is twice as high as a tick is wide.
    static constexpr int shown_height = 2 * height;

    std::vector<Rgb> pixels = std::vector<Rgb>(std::size_t{width} * height);

    [[nodiscard]] Rgb at(int x, int y) const { return pixels.at(y * width + x); }
    bool operator==(const Picture&) const = default;
};

// Red, green and blue bytes for a host's display.
constexpr std::array<std::uint8_t, 3> display_colour(Rgb rgb) {
    constexpr std::array<std::uint8_t, 4> levels{0x00, 0x80, 0xff, 0xff};
    return {levels[rgb >> 4 & 3], levels[rgb >> 2 & 3], levels[rgb & 3]};
}

}  // namespace tribeam
