#pragma once

#include <filesystem>
#include <optional>

#include "base/input_error.hpp"
#include "scene/player/triangles_player.hpp"
#include "scene/scene.hpp"

namespace tribeam {

inline constexpr int max_steps = 1024;

struct SceneOptions {
    // Frames in one turn of a mesh, 1 to max_steps. By default as many as fit the player's RAM, up to 64.
    std::optional<int> steps;
    PlayerOptions player;
};

// A triangle list or a mesh, by the file's extension. Throws InputError, also for a mesh that doesn't fit.
Scene load_scene(const std::filesystem::path& path, const SceneOptions& options, const Warn& warn);

// examples/great_dodecahedron.obj, which is compiled in.
Scene built_in_scene(const SceneOptions& options);

}  // namespace tribeam
