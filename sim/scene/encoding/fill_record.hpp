#pragma once

#include "base/files.hpp"
#include "scene/encoding/player_options.hpp"
#include "scene/encoding/record_kinds.hpp"
#include "scene/shapes/scene.hpp"

namespace tribeam {

// What firmware/lib/fill.s needs to draw the triangle on the standard screen: 12 or 16 bytes, or none if it
// covers no row.
Bytes fill_record(const Triangle& triangle, EdgeRule rule);

}  // namespace tribeam
