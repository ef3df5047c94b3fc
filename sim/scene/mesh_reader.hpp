#pragma once

#include <cstddef>
#include <filesystem>

#include "base/files.hpp"
#include "scene/mesh.hpp"

namespace tribeam {

inline constexpr std::size_t max_mesh_bytes = 64 << 20;
inline constexpr std::size_t max_mesh_faces = 500'000;

// By the extension alone.
bool is_mesh_file(const std::filesystem::path& path);

// All the file's faces as triangles, placed by their nodes. Lines and points are left out.
// The result is finite and has some area, or InputError is thrown.
Mesh read_mesh(const std::filesystem::path& path);
Mesh read_mesh(const std::filesystem::path& name, Bytes contents);

}  // namespace tribeam
