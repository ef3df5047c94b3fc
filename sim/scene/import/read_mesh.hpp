#pragma once

#include <cstddef>
#include <filesystem>

#include "scene/import/read_model.hpp"

namespace tribeam {

// By the extension alone.
bool is_mesh_file(const std::filesystem::path& path);

// All the file's faces as triangles, through assimp. Lines and points are left out. Its motion, if it has
// any, runs from start to end as the file has it. Throws InputError.
Model read_mesh(const std::filesystem::path& path, std::optional<UpAxis> up, const Warn& warn);
Model parse_mesh(const std::filesystem::path& name, Bytes contents, std::optional<UpAxis> up,
                 const Warn& warn);

}  // namespace tribeam
