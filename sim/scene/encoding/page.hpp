#pragma once

// The pixels that a player shows, worked out on the host.

#include <cstdint>
#include <span>

#include "scene/encoding/player_options.hpp"
#include "scene/shapes/scene.hpp"

namespace tribeam {

// The bits of the byte at this place in a page that the triangle paints.
std::uint8_t covered_bits(const Triangle& triangle, const Screen& screen, EdgeRule rule, int place);

// The triangles, on the scene's screen and over its background.
ScenePage page_of(const Scene& scene, std::span<const Triangle> triangles, EdgeRule rule);

// A page with all the bits set of each pixel that any of them paints.
ScenePage pixels_painted(std::span<const Triangle> triangles, const Screen& screen, EdgeRule rule);

}  // namespace tribeam
