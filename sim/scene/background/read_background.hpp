#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "base/input_error.hpp"
#include "scene/shapes/scene.hpp"

namespace tribeam {

struct BackgroundRequest {
    Screen screen{};
    std::optional<Inks> inks{};  // one for each pen; without them the picture brings its own
    bool leaves_pens = false;    // for a model, which gets its colours in the pens that are left
};

struct BackgroundFile {
    Background background;
    std::vector<std::filesystem::path> files;  // all that it was read from
};

// A .png or a .scr. Throws InputError.
BackgroundFile read_background(const std::filesystem::path& path, const BackgroundRequest& request,
                               const Warn& warn);

}  // namespace tribeam
