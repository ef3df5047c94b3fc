#pragma once

#include "base/files.hpp"
#include "scene/encoding/player_options.hpp"
#include "scene/shapes/scene.hpp"

namespace tribeam {

// Ends a list of records.
inline constexpr std::uint8_t fill_end = 0;

// What firmware/lib/fill.s needs to draw the triangle: 12 or 16 bytes, or none if it covers no row.
Bytes fill_record(const Triangle& triangle, EdgeRule rule);

}  // namespace tribeam
