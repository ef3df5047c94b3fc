#pragma once

#include <algorithm>
#include <cstdlib>

#include "scene/shapes/scene.hpp"

namespace tribeam::test {

// Visits a triangle's pixels under the tight rule, written apart from the library's own rasteriser.
void tight_fill(std::array<Point, 3> corners, const auto& visit) {
    std::ranges::stable_sort(corners, {}, &Point::y);
    const auto [p1, p2, p3] = corners;
    for (int y = p1.y; y < p3.y; ++y) {
        const auto walk = [y](Point from, Point to) {
            const int shift = (y - from.y) * std::abs(to.x - from.x) / (to.y - from.y);
            return to.x < from.x ? from.x - shift : from.x + shift;
        };
        const int a = walk(p1, p3);
        const int b = y < p2.y ? walk(p1, p2) : walk(p2, p3);
        for (int x = std::min(a, b); x < std::max(a, b); ++x) visit(x, y);
    }
}

}  // namespace tribeam::test
