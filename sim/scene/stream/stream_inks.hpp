#pragma once

#include <span>
#include <vector>

#include "scene/shapes/scene.hpp"
#include "scene/stream/polygon_stream.hpp"

namespace tribeam {

// Each frame's inks, given its right picture.
std::vector<Inks> stream_inks(const PolygonStream& stream, std::span<const ScenePage> pictures);

}  // namespace tribeam
