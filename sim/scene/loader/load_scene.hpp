#pragma once

#include <filesystem>

#include "base/input_error.hpp"
#include "scene/compiler/compile.hpp"
#include "scene/import/read_model.hpp"
#include "scene/shapes/screen_request.hpp"

namespace tribeam {

enum class SceneFormat : std::uint8_t { by_name, niccc };

struct SceneOptions {
    ModelOptions model{};
    CompileOptions compile{};
    ScreenRequest screen{};
    std::optional<std::filesystem::path> background{};
    std::optional<std::filesystem::path> music{};
    SceneFormat format = SceneFormat::by_name;
    bool names_player = false;  // --player was given
    // Takes a line about what a model lost to its budgets.
    Warn tell = [](const std::string&) {};
    // For that line: the rate with all the options given, which the budgets do not go by.
    std::function<double(const Scene&)> played_fps{};
};

// Whether any differs from its default.
bool has_scene_options(const SceneOptions& options);

// Throws InputError if --inks has not one colour for each pen.
void check_inks(const SceneOptions& options, const Screen& screen);

// By its extension, or because the options say so.
bool is_stream_file(const std::filesystem::path& path, const SceneOptions& options);

// The options' player, except that a polygon stream has its own unless another was named.
PlayerOptions player_for(const std::filesystem::path& path, const SceneOptions& options);

// A triangle list, a polygon stream, a mesh or a profile. Throws InputError, also for a model that can't keep
// to its budgets.
Scene load_scene(const std::filesystem::path& path, const SceneOptions& options, const Warn& warn);

// examples/great_dodecahedron.obj, which is compiled in.
Scene built_in_scene(const SceneOptions& options, const Warn& warn);

}  // namespace tribeam
