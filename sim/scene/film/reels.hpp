#pragma once

// A reel is as many of a film's parts as the RAM holds at a time. Each starts where the tune ends.

#include "scene/encoding/banked_data.hpp"
#include "scene/encoding/player_image.hpp"

namespace tribeam {

struct Reel {
    BankedData data;
    std::size_t start = 0;  // of its first command
    std::string place;      // of its last part, for messages
};

// Ends each reel with a jump to the commands that load the next, and gives the image those and the files. The
// first reel's files are the banks' own. Throws InputError if a disc cannot hold them.
void join_by_disc(std::vector<Reel>& reels, std::size_t tune_bytes, PlayerImage& image);

// One for each bank, in the order in which they are on a disc.
std::vector<PlayerFile> bank_files(const PlayerImage& image);

}  // namespace tribeam
