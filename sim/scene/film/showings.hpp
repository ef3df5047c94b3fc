#pragma once

#include <vector>

#include "scene/encoding/player_options.hpp"
#include "scene/shapes/scene.hpp"

namespace tribeam {

// What one flip shows: a frame of the scene, or as much of it as has been built up.
struct Showing {
    int frame = 0;
    int triangles = 0;  // from the first
    int hold = 1;       // in fields
};

// One loop's. There is at least one.
std::vector<Showing> showings_of(const Scene& scene, const PlayerOptions& options);

}  // namespace tribeam
