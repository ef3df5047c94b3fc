#pragma once

#include <vector>

#include "scene/player/player.hpp"

namespace tribeam {

// What goes on a disc: DISC.BIN, which checks the RAM and loads the rest, a file for each bank, a film's
// later reels, and the code.
std::vector<PlayerFile> player_disc_files(const PlayerImage& image);

}  // namespace tribeam
