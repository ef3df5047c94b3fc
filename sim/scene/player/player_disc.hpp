#pragma once

#include <vector>

#include "scene/player/player.hpp"

namespace tribeam {

struct PlayerFile {
    std::string name;
    Bytes data;
    std::uint16_t load = 0;
    std::uint16_t entry = 0;
};

// What goes on a disc: DISC.BIN, which checks the RAM and loads the rest, a file for each bank, and the code.
std::vector<PlayerFile> player_disc_files(const PlayerImage& image);

}  // namespace tribeam
