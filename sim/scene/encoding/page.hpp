#pragma once

// The pixels that a player shows, worked out on the host.

#include <array>
#include <cstdint>

#include "base/files.hpp"
#include "scene/encoding/player_options.hpp"
#include "scene/shapes/scene.hpp"

namespace tribeam {

// The bits of the byte at this place in a page that the triangle paints.
std::uint8_t covered_bits(const Triangle& triangle, EdgeRule rule, int offset);

ScenePage page_of(const Frame& frame, EdgeRule rule);

}  // namespace tribeam
