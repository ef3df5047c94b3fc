#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "scene/player/player.hpp"
#include "scene/shapes/scene.hpp"

namespace tribeam::test {

using Page = std::array<std::uint8_t, 16384>;

inline void plot(Page& page, int x, int y, int pen) {
    constexpr std::array<int, 4> pen_bytes{0x00, 0xf0, 0x0f, 0xff};
    const int mask = 0x88 >> (x & 3);
    std::uint8_t& byte = page.at((y & 7) * 2048 + (y >> 3) * 64 + (x >> 2));
    byte = static_cast<std::uint8_t>((byte & ~mask) | (pen_bytes.at(pen) & mask));
}

// The fill's definition, pixel by pixel. It shares nothing with the encoder or the firmware.
inline Page reference_page(const Frame& frame, EdgeRule rule) {
    const int bias = rule == EdgeRule::article ? 1 : 0;
    const auto shift = [bias](Point from, Point to, int rows) {
        const int dx = to.x - from.x;
        if (rows == 0 || dx == 0) return 0;
        return (dx < 0 ? -1 : 1) * ((rows * std::abs(dx) - bias) / (to.y - from.y));
    };

    Page page{};
    for (const Triangle& triangle : frame) {
        auto corners = triangle.corners;
        std::stable_sort(corners.begin(), corners.end(), [](Point a, Point b) { return a.y < b.y; });
        const auto [p1, p2, p3] = corners;
        const int corner_x = p1.y == p2.y ? p2.x : p1.x + shift(p1, p2, p2.y - p1.y);
        for (int y = p1.y; y < p3.y; ++y) {
            const int a = p1.x + shift(p1, p3, y - p1.y);
            const int b = y < p2.y ? p1.x + shift(p1, p2, y - p1.y) : corner_x + shift(p2, p3, y - p2.y);
            for (int x = std::min(a, b); x < std::max(a, b) + bias; ++x) {
                plot(page, x, y, (x + y) % 2 == 0 ? triangle.pen : triangle.pen2);
            }
        }
    }
    return page;
}

}  // namespace tribeam::test
