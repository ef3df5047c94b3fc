#pragma once

#include <assimp/scene.h>

#include "scene/import/model_files.hpp"
#include "scene/import/rigging.hpp"

namespace tribeam {

// The scene's nodes, bones, morphs, animations and cameras. Its meshes become shapes in the same order.
Rigging rigging_of(const aiScene& scene, ModelFiles& files);

}  // namespace tribeam
