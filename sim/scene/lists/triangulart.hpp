#pragma once

#include "base/files.hpp"
#include "base/input_error.hpp"
#include "scene/shapes/scene.hpp"
#include "scene/shapes/screen_request.hpp"

namespace tribeam {

// A picture or project that Demoniak's TriangulArt saved as XML. Throws InputError.
Scene parse_triangulart(const std::string& name, const Bytes& xml, const Warn& warn,
                        const ScreenRequest& request = {});

}  // namespace tribeam
