#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "scene/shapes/screen.hpp"

namespace tribeam {

// An Atari ST's colour for each pen: 0x0RGB, with each gun from 0 to 7.
using StPalette = std::array<std::uint16_t, 16>;

struct StreamPolygon {
    int pen = 0;
    std::vector<Point> corners;  // in the ST's pixels

    bool operator==(const StreamPolygon&) const = default;
};

struct StreamFrame {
    bool clears = true;       // if not, it is drawn over the frame before
    bool is_indexed = false;  // its file lists each corner once
    StPalette palette{};      // with all changes up to this frame's
    std::vector<StreamPolygon> polygons{};

    bool operator==(const StreamFrame&) const = default;
};

// A film of flat polygons, as in Oxygene's STNICCC 2000. docs/streams.md has the format.
struct PolygonStream {
    static constexpr int width = 256;
    static constexpr int height = 200;
    // The CPC's screen that shows it. Each pixel there is as wide as two of the ST's.
    static constexpr Screen screen{.mode = 0, .row_bytes = width / 4, .lines = height};

    std::vector<StreamFrame> frames;

    [[nodiscard]] std::size_t polygons() const {
        std::size_t count = 0;
        for (const StreamFrame& frame : frames) count += frame.polygons.size();
        return count;
    }

    bool operator==(const PolygonStream&) const = default;
};

}  // namespace tribeam
