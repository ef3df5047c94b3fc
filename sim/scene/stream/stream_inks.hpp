#pragma once

#include <span>
#include <vector>

#include "scene/shapes/scene.hpp"
#include "scene/stream/polygon_stream.hpp"

namespace tribeam {

// Each frame's inks, given its right picture. They are near the ST's colours, but pens that touch are kept
// apart and in their order of lightness. A colour keeps its ink for as long as it is in view.
std::vector<Inks> stream_inks(const PolygonStream& stream, std::span<const ScenePage> pictures);

}  // namespace tribeam
