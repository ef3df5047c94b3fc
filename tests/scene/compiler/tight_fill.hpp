#pragma once

#include <algorithm>
#include <cstdlib>

#include "scene/shapes/scene.hpp"

namespace tribeam::test {

// Visits a triangle's pixels under the tight rule, written apart from the library's own rasteriser.
void tight_fill(std::array<Point, 3> corners, const Screen& screen, const auto& visit) {
    std::ranges::stable_sort(corners, {}, &Point::y);
    const auto [p1, p2, p3] = corners;
    for (int y = std::max(p1.y, 0); y < std::min(p3.y, screen.lines); ++y) {
        const auto walk = [y](Point from, Point to) {
            const auto shift =
                static_cast<int>(std::int64_t{y - from.y} * std::abs(to.x - from.x) / (to.y - from.y));
            return to.x < from.x ? from.x - shift : from.x + shift;
        };
        const int a = walk(p1, p3);
        const int b = y < p2.y ? walk(p1, p2) : walk(p2, p3);
        for (int x = std::max(std::min(a, b), 0); x < std::min(std::max(a, b), screen.width()); ++x)
            visit(x, y);
    }
}

void tight_fill(const std::array<Point, 3>& corners, const auto& visit) {
    tight_fill(corners, Screen{}, visit);
}

}  // namespace tribeam::test
