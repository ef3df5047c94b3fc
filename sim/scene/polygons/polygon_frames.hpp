#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "scene/baker/piece.hpp"
#include "scene/polygons/regions.hpp"

namespace tribeam {

// Frame i is painted over frame i - buffers, or over pen 0 if there is none.
struct PolygonSource {
    Screen screen;
    int frames = 0;
    int buffers = 2;
    std::function<PaintMap(int frame)> map{};  // called from two threads
};

struct PolygonFrame {
    std::vector<Piece> lists{};
    double share_right = 1;  // of its pixels

    [[nodiscard]] std::size_t bytes() const;
};
using PolygonFrames = std::vector<PolygonFrame>;

// Every pixel right, or nothing if that takes more than the room.
std::optional<PolygonFrames> exact_polygon_frames(const PolygonSource& source, std::size_t room);

// As near to the pictures as the room allows, where a wrong pixel also weighs against the Z80's time.
// They may take a little more than the room. If no fair likeness comes near to fitting, there are only the
// first few.
PolygonFrames near_polygon_frames(const PolygonSource& source, std::size_t room);

}  // namespace tribeam
