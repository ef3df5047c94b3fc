#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "base/files.hpp"
#include "base/symbols.hpp"
#include "scene/encoding/player_options.hpp"
#include "scene/shapes/scene.hpp"

namespace tribeam {

// A player and its scene, ready to start at `entry` with the ROMs off and RAM configuration 0.
struct PlayerImage {
    Bytes ram;  // all of it, in physical order, the base 64 KB first
    std::uint16_t entry = 0;
    // Among them frame_erase, frame_draw, frame_wait and frame_flipped, reached in that order once a frame.
    Symbols symbols;
    std::array<std::uint8_t, 16> crtc{};                  // R0 to R15 as the player first sets them
    std::map<std::size_t, SceneSource> sources{{0, {}}};  // by where in `ram` each starts
    std::size_t code_bytes = 0;
    std::size_t scene_bytes = 0;
};

// Throws InputError if the scene does not fit.
PlayerImage build_player(const Scene& scene, const PlayerOptions& options);

// If so, either player takes it.
bool fits_player(const Scene& scene, const PlayerOptions& options);

// What limits the scene's size: "128 KB of RAM" or "a disc".
std::string room_name(const PlayerOptions& options);

}  // namespace tribeam
