#pragma once

#include "media/disc/disc_files.hpp"
#include "scene/film/film.hpp"
#include "session/input.hpp"

namespace tribeam {

// A scene or a film, built for its player.
struct Show {
    std::string name;
    std::vector<Part> parts{};  // a scene is one
    PlayerImage image{};
    std::vector<std::filesystem::path> files{};  // all that it was read from
};

// What is made from INPUT, or without one from the built-in scene. These throw InputError.
Scene load_input_scene(const InputOptions& options, const PlayerOptions& player);
Show load_show(const InputOptions& options);
Show show_of(Scene scene, const PlayerOptions& options);

// A model is fitted to the player and the frame rate of the options.
Scene load_fitted_scene(const std::optional<std::filesystem::path>& path, SceneOptions options,
                        bool tells_rate, const Warn& warn);
std::shared_ptr<const PackedTune> load_music(const std::filesystem::path& path, const PlayerOptions& options);

// The options of the command line, with its tune loaded.
PlayerOptions player_with_music(const InputOptions& options);

// Says what the player has given up for want of room, if anything.
void tell_outcome(const std::string& place, const Scene& scene, const PlayerOptions& options,
                  const PartOutcome& outcome);

Input play(Show show, CrtcType crtc);

// The files of a disc that plays it, with their headers.
std::vector<DiscFile> disc_files_of(const PlayerImage& image);
// With those files, and its stream if it has one. Throws InputError if they don't fit.
Disc disc_of(const std::string& name, const PlayerImage& image, const std::vector<DiscFile>& files);

}  // namespace tribeam
