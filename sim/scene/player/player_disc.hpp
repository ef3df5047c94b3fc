#pragma once

#include <optional>
#include <vector>

#include "scene/player/player.hpp"

namespace tribeam {

struct PlayerFile {
    std::string name;
    Bytes data;
    std::optional<std::uint16_t> load{};  // of a binary; the loader is plain text
    std::uint16_t entry = 0;
};

// What goes on a disc: DISC.BAS, which checks the RAM and loads the rest, a file for each bank, and the code.
std::vector<PlayerFile> player_disc_files(const PlayerImage& image);

}  // namespace tribeam
