#pragma once

#include "scene/shapes/mesh.hpp"

namespace tribeam {

// Splits a polygon of n corners, concave or not, into n - 2 triangles within its outline, wound as it is.
// assimp's own triangulation fills in some notches.
std::vector<Face> triangulate(const Vertices& corners);

}  // namespace tribeam
