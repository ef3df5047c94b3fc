#pragma once

#include <filesystem>

#include "base/files.hpp"
#include "scene/scene.hpp"

namespace tribeam {

inline constexpr int max_frame_number = 9999;
inline constexpr int max_listed_triangles = 250'000;

// Reads a CSV file with the columns frame,x1,y1,x2,y2,x3,y3,pen and perhaps pen2 (docs/scenes.md).
// The animation starts at the lowest frame number, and a number left out after that is an empty frame.
// Triangles and their corners keep the file's order. Throws InputError.
Scene read_triangle_list(const std::filesystem::path& path);
Scene parse_triangle_list(const std::string& name, Bytes csv);

}  // namespace tribeam
