#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "scene/player/player.hpp"
#include "scene/shapes/scene.hpp"

namespace tribeam::test {

using Page = std::array<std::uint8_t, 16384>;

inline void plot(Page& page, int x, int y, int pen, const Screen& screen = {}) {
    // Which bit of a byte holds each bit of its first pixel's pen. Each further pixel is one bit lower.
    static const std::array<std::vector<int>, 3> places{{{7, 3, 5, 1}, {7, 3}, {7}}};
    const int pixels = 8 / static_cast<int>(places.at(screen.mode).size());
    std::uint8_t& byte = page.at((y & 7) * 2048 + (y >> 3) * screen.row_bytes + x / pixels);
    for (const int place : places.at(screen.mode)) {
        const int mask = 1 << (place - x % pixels);
        byte = static_cast<std::uint8_t>(pen % 2 == 1 ? byte | mask : byte & ~mask);
        pen /= 2;
    }
}

// The fill's definition, pixel by pixel. It shares nothing with the encoder or the firmware.
inline Page reference_page(const Frame& frame, EdgeRule rule, const Screen& screen = {}, Page page = {}) {
    const int bias = rule == EdgeRule::article ? 1 : 0;
    const auto shift = [bias](Point from, Point to, int rows) {
        const std::int64_t dx = to.x - from.x;
        if (rows == 0 || dx == 0) return 0;
        return static_cast<int>((dx < 0 ? -1 : 1) * ((rows * std::abs(dx) - bias) / (to.y - from.y)));
    };

    for (const Triangle& triangle : frame) {
        auto corners = triangle.corners;
        std::stable_sort(corners.begin(), corners.end(), [](Point a, Point b) { return a.y < b.y; });
        const auto [p1, p2, p3] = corners;
        const int corner_x = p1.y == p2.y ? p2.x : p1.x + shift(p1, p2, p2.y - p1.y);
        for (int y = std::max(p1.y, 0); y < std::min(p3.y, screen.lines); ++y) {
            const int a = p1.x + shift(p1, p3, y - p1.y);
            const int b = y < p2.y ? p1.x + shift(p1, p2, y - p1.y) : corner_x + shift(p2, p3, y - p2.y);
            for (int x = std::max(std::min(a, b), 0); x < std::min(std::max(a, b) + bias, screen.width());
                 ++x) {
                plot(page, x, y, (x + y) % 2 == 0 ? triangle.pen : triangle.pen2, screen);
            }
        }
    }
    return page;
}

}  // namespace tribeam::test
