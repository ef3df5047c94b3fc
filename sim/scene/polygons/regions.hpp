#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "scene/encoding/spans.hpp"

namespace tribeam {

// A pen, and in the upper half the pen of the pixels where x + y is odd.
using Paint = std::uint8_t;

constexpr Paint paint_of(int pen, int pen2) {
    return static_cast<Paint>(pen | pen2 << 4);
}
constexpr bool is_dither(Paint paint) {
    return (paint & 15) != paint >> 4;
}
constexpr std::uint8_t pen_of(Paint paint, int x, int y) {
    return (x + y) % 2 == 0 ? paint & 15 : paint >> 4;
}

// What is in view at each pixel of a frame, row by row. Hidden shapes and shared edges have left no trace in
// it.
using PaintMap = std::vector<Paint>;

PaintMap paint_map_of(std::span<const Triangle> triangles, const Screen& screen, EdgeRule rule);
PaintMap paint_map_of(const ScenePage& page, const Screen& screen);

// Pixels of one paint, with one span in each row.
struct Region {
    Paint paint = 0;
    Spans spans{};
};

// They cover the screen, and each comes after all that are to its left. None crosses a multiple of `tile` in
// x or y.
std::vector<Region> regions_of(const PaintMap& map, const Screen& screen, int tile);

}  // namespace tribeam
