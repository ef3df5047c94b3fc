#pragma once

#include <array>
#include <cstdint>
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

    bool operator==(const Triangle&) const = default;
};

// Drawn first to last over pen 0.
using Frame = std::vector<Triangle>;

// A looping animation.
struct Scene {
    std::string source;  // the file's name, for messages
    std::vector<Frame> frames;
    // Firmware colour numbers, 0 to 26, of pens 0 to 3. The border takes pen 0's.
    std::array<std::uint8_t, 4> inks{0, 2, 11, 26};
};

}  // namespace tribeam
