#pragma once

#include <cstddef>
#include <filesystem>

#include "scene/import/read_model.hpp"

namespace tribeam {

class ModelFiles;
struct Figure;

// By its extension, or for .xml by its first element.
bool is_mesh_file(const std::filesystem::path& path);

// All the file's faces as triangles. Lines and points are left out. Its motion, if it has any, runs from
// start to end as the file has it. The file is read in a child process. Throws InputError.
Model read_mesh(const std::filesystem::path& path, std::optional<UpAxis> up, const Warn& warn);
Model parse_mesh(const std::filesystem::path& name, Bytes contents, std::optional<UpAxis> up,
                 const Warn& warn);

// The child's part of that, which a debugger or a fuzzer can call in its own process.
Figure read_figure(ModelFiles& files, std::optional<UpAxis> up);

}  // namespace tribeam
