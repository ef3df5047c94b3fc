#pragma once

#include <filesystem>

#include "base/input_error.hpp"
#include "scene/shapes/scene.hpp"
#include "scene/shapes/screen_request.hpp"

namespace tribeam {

// Files that hold screen triangles, by extension: CSV, TriangulArt's XML and Make3DFrame's assembly listing.
bool is_list_file(const std::filesystem::path& path);

// Throws InputError.
Scene read_list(const std::filesystem::path& path, const Warn& warn, const ScreenRequest& request = {});

}  // namespace tribeam
