#pragma once

#include <vector>

#include "scene/stream/polygon_stream.hpp"

namespace tribeam {

// Each frame's right picture. Pixel (x, y) has the pen of the last polygon that holds the point
// (2x + 1, y + 0.5), by the even-odd rule. A point on an edge belongs to what is on the edge's right.
std::vector<ScenePage> right_pictures(const PolygonStream& stream);

}  // namespace tribeam
