#pragma once

#include <span>
#include <vector>

#include "chips/crtc_state.hpp"

namespace tribeam {

// One write of a trick. Its moment and its value follow from the CRTC's state.
struct Move {
    int index;
    int (*value)(const CrtcState&);
    bool (*is_due)(const CrtcState&) = nullptr;  // or at once
};

// Runs of writes that raster coders use, and that chance alone would seldom put together.
using Trick = std::vector<Move>;
std::span<const Trick> tricks();

}  // namespace tribeam
