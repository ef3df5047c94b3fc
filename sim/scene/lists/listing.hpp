#pragma once

#include "base/files.hpp"
#include "base/input_error.hpp"
#include "scene/shapes/scene.hpp"
#include "scene/shapes/screen_request.hpp"

namespace tribeam {

// The assembly text that Demoniak's Make3DFrame and TriangulArt export: a line of seven bytes a triangle.
// Throws InputError.
Scene parse_listing(const std::string& name, const Bytes& text, const Warn& warn,
                    const ScreenRequest& request = {});

// As Make3DFrame writes it, which has no room for pen2 or inks.
// Throws InputError for a coordinate that is not a byte.
std::string write_listing(const Scene& scene);

}  // namespace tribeam
