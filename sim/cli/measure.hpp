#pragma once

#include "cli/input.hpp"

namespace tribeam {

struct LoopCost {
    Microseconds draw{};
    Microseconds erase{};
    double frames_per_second = 0;
};

// Simulates one whole loop of a scene, from the point where both pages have an old frame to erase.
LoopCost measure_loop(const Scene& scene, const PlayerOptions& options);

}  // namespace tribeam
