#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "scene/compiler/depth_buffer.hpp"

namespace tribeam {

// The indices of the facets that show, in an order in which painting them gives the depth buffer's picture.
// Where no order does (facets that cross, or overlap in a ring), it gives up few pixels.
std::vector<std::int32_t> paint_order(std::span<const Facet> facets, const DepthBuffer& buffer);

}  // namespace tribeam
