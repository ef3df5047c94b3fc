#pragma once

#include "chips/disc/track.hpp"

namespace tribeam {

// Gives a track its length, and each sector its position, where an image does not record them. They are where
// the controller would have formatted them, as far as that fits in one turn.
void lay_out(Track& track);

// Whether recorded positions could be those of a real track.
bool has_plausible_layout(const Track& track);

}  // namespace tribeam
