#pragma once

#include "scene/music/tune.hpp"

namespace tribeam {

// The same pitches from a 1 MHz clock, and the same pace at one step a field.
Tune convert_for_cpc(const Tune& tune, const TuneTiming& timing);

}  // namespace tribeam
