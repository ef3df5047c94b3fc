#pragma once

#include "scene/shapes/mesh.hpp"

namespace tribeam {

// The commonest colour keeps materials apart, where there are inks enough to show that.
enum class Recolouring : std::uint8_t { mean, commonest };

// Other faces over a mesh's vertices. Each takes its colour from the surface that is nearest to it.
Mesh recoloured(const Mesh& mesh, const std::vector<Face>& faces, Recolouring recolouring);

}  // namespace tribeam
