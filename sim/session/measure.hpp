#pragma once

#include "session/scene_input.hpp"

namespace tribeam {

struct LoopCost {
    Microseconds draw{};
    Microseconds erase{};
    double frames_per_second = 0;
    std::size_t scene_bytes = 0;
};

// Simulates one whole loop of a scene, from the point where both pages have an old frame to erase.
LoopCost measure_loop(const Scene& scene, const PlayerOptions& options);

struct VolumesCost {
    Microseconds picture{};  // from the last answer
    double frames_per_second = 0;
};

// Types a script up to its first picture, and then spins that through a whole turn.
VolumesCost measure_volumes(const std::string& keys);

}  // namespace tribeam
