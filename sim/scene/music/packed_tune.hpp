#pragma once

#include <cstddef>

#include "base/files.hpp"
#include "scene/music/tune.hpp"

namespace tribeam {

// A tune for firmware/lib/music.s.
struct PackedTune {
    // It starts at the first byte of bank 0, and runs on through as many banks as it needs.
    // The caller checks that the machine has them.
    Bytes data;
    std::size_t steps = 0;
    // The time of music_step, excluding the call.
    double mean_step_us = 0;
    int worst_step_us = 0;
};

PackedTune pack_tune(const Tune& tune);

}  // namespace tribeam
