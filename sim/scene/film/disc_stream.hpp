#pragma once

// A lone scene's commands, laid out to be played from a ring in the banks while the disc is read.
// docs/streaming.md has the whole picture.

#include "scene/encoding/player_image.hpp"
#include "scene/film/commands.hpp"

namespace tribeam {

// Puts the tune in the banks, and gives the image its stream. The commands must end by going to an earlier
// one, and the image must have its code. Throws InputError if the tune leaves too little room.
void stream_from_disc(const std::string& place, const FilmCommands& commands, const Bytes& tune,
                      PlayerImage& image);

}  // namespace tribeam
