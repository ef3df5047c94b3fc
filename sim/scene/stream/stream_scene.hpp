#pragma once

#include <string>

#include "scene/shapes/scene.hpp"
#include "scene/stream/polygon_stream.hpp"

namespace tribeam {

// Empty frames, each with its right picture and its inks.
Scene stream_scene(const std::string& source, const PolygonStream& stream);

// A stream's scene with left and right swapped, or from its last frame to its first. Each picture keeps its
// inks.
Scene mirrored(Scene scene);
Scene reversed(Scene scene);

}  // namespace tribeam
