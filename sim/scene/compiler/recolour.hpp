#pragma once

#include "scene/shapes/mesh.hpp"

namespace tribeam {

// Colours for other faces over a mesh's vertices: each takes the mean of the surface that is nearest to it.
std::vector<glm::dvec3> colours_from(const Mesh& mesh, const std::vector<Face>& faces);

}  // namespace tribeam
