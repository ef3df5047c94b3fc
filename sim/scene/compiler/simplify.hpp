#pragma once

#include "scene/compiler/recolour.hpp"

namespace tribeam {

// The mesh with about that many faces, or as it is if it has no more. Its vertices stay as they are, used or
// not, so that the same poses apply.
Mesh simplified(const Mesh& mesh, std::size_t faces, Recolouring recolouring = Recolouring::mean);

}  // namespace tribeam
