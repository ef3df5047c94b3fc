#pragma once

// What assimp says of a camera, mended where it departs from the file's format.

#include <assimp/camera.h>

#include "scene/import/rig.hpp"

namespace tribeam {

// The far plane is left out, since assimp puts one at 100 where a file has none.
Lens lens_of(const aiCamera& camera, bool is_gltf);

// At a phase of the rig's animation. The node's scale does not stretch the view.
Viewpoint viewpoint_of(const aiCamera& camera, const Rig& rig, double phase);

}  // namespace tribeam
