#pragma once

#include <vector>

#include "scene/compiler/depth_buffer.hpp"

namespace tribeam {

// The facets to paint, in order, for the picture that a depth buffer gives. Where faces cross or overlap in
// a ring, the part that no order would show is painted again as a patch. Faces are not cut, as that would
// open cracks between them and their neighbours.
std::vector<Facet> resolve_visibility(std::vector<Facet> facets, const Raster& raster);

}  // namespace tribeam
