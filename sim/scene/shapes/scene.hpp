#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace tribeam {

// A pixel of the animation's 256x256 screen; y grows downwards.
struct Point {
    std::uint8_t x = 0;
    std::uint8_t y = 0;

    bool operator==(const Point&) const = default;
};

struct Triangle {
    std::array<Point, 3> corners{};  // in any order
    std::uint8_t pen = 0;            // 0 to 3
    std::uint8_t pen2 = 0;           // where x + y is odd; equal to pen for a plain fill

    // Corners on one row keep their order.
    [[nodiscard]] std::array<Point, 3> top_to_bottom() const {
        auto [top, middle, bottom] = corners;
        if (middle.y < top.y) std::swap(top, middle);
        if (bottom.y < middle.y) std::swap(middle, bottom);
        if (middle.y < top.y) std::swap(top, middle);
        return {top, middle, bottom};
    }

    // Four pixels of row y, as a mode 1 byte.
    [[nodiscard]] std::uint8_t pattern(int y) const {
        constexpr std::array<int, 4> pen_bytes{0x00, 0xf0, 0x0f, 0xff};
        const int odd_pixels = y % 2 == 0 ? 0x55 : 0xaa;
        return (pen_bytes.at(pen) & ~odd_pixels) | (pen_bytes.at(pen2) & odd_pixels);
    }

    bool operator==(const Triangle&) const = default;
};

// Drawn first to last over pen 0.
using Frame = std::vector<Triangle>;

// Firmware colour numbers, 0 to 26, of pens 0 to 3. The border takes pen 0's.
using Inks = std::array<std::uint8_t, 4>;
inline constexpr Inks default_inks{0, 2, 11, 26};

// A looping animation.
struct Scene {
    std::string source;  // the file's name, for messages
    std::vector<Frame> frames;
    Inks inks = default_inks;
    std::vector<std::filesystem::path> files{};  // all that it was read from

    [[nodiscard]] std::size_t triangles() const {
        std::size_t count = 0;
        for (const Frame& frame : frames) count += frame.size();
        return count;
    }

    [[nodiscard]] bool has_dithers() const {
        return std::ranges::any_of(frames, [](const Frame& frame) {
            return std::ranges::any_of(
                frame, [](const Triangle& triangle) { return triangle.pen != triangle.pen2; });
        });
    }
};

}  // namespace tribeam
