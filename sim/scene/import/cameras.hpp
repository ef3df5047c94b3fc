#pragma once

// What assimp says of a camera, mended where it departs from the file's format.

#include <assimp/camera.h>

#include <glm/mat4x4.hpp>

#include "scene/shapes/mesh.hpp"

namespace tribeam {

// The far plane is left out, since assimp puts one at 100 where a file has none.
Lens lens_of(const aiCamera& camera, bool is_gltf);

// For a camera whose node is placed so. The node's scale does not stretch the view.
Viewpoint viewpoint_of(const aiCamera& camera, const glm::dmat4& placement, bool is_gltf);

}  // namespace tribeam
