#pragma once

#include <string>
#include <vector>

#include "scene/shapes/scene.hpp"

namespace tribeam {

// Lines for someone who has written the scene to a CSV file or a listing, which hold only triangles.
// They give the flags that show the same picture, and say what is lost.
std::vector<std::string> notes_on_list(const std::string& file, const Scene& scene,
                                       bool has_article_edges = false);

}  // namespace tribeam
