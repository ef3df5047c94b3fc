#pragma once

// Scenes for the film player, which has a clock and takes any screen.

#include <optional>
#include <string>
#include <vector>

#include "base/input_error.hpp"
#include "scene/encoding/player_image.hpp"
#include "scene/shapes/scene.hpp"

namespace tribeam {

struct Part {
    static constexpr int most_fields = 0xffff;
    static constexpr int most_frames = 0xffff;

    std::string place;  // for messages
    Scene scene;
    PlayerOptions options;  // its RAM, disc and music are the same for every part
    // With neither, it never ends. With both, the fields are only what the loops will take, for timing a
    // fade.
    int loops = 0;
    int fields = 0;
    bool fades_out = false;  // and the next part fades in
};

// What the options leave for one part that is held in RAM, and on an ordinary disc.
std::size_t held_room(const PlayerOptions& options);
// The same, except that a scene that may stream has the room of the largest RAM. So it shows the same pages
// from a disc as from there.
std::size_t part_room(const PlayerOptions& options);
// What they leave for all the parts of a film.
std::size_t film_room(const PlayerOptions& options, std::size_t parts);

// What it takes of that, which may be more than there is.
std::size_t part_bytes(const Part& part);
InputError too_large(const Part& part, std::size_t bytes);

// The parts one after another, and then from the start. Throws InputError if they don't fit.
PlayerImage build_film(const std::vector<Part>& parts);

}  // namespace tribeam
