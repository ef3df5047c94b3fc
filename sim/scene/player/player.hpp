#pragma once

#include <string>

#include "scene/encoding/player_image.hpp"
#include "scene/shapes/scene.hpp"

namespace tribeam {

// A plain loop on the standard screen needs no clock, and gets a player that keeps interrupts off. Anything
// else gets the film player. Throws InputError if the scene does not fit.
PlayerImage build_player(const Scene& scene, const PlayerOptions& options);

// If so, either player takes it.
bool fits_player(const Scene& scene, const PlayerOptions& options);

// What limits the scene's size: "128 KB of RAM" or "a disc".
std::string room_name(const PlayerOptions& options);

}  // namespace tribeam
