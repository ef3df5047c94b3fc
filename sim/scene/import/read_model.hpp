#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "base/files.hpp"
#include "base/input_error.hpp"
#include "scene/shapes/mesh.hpp"

namespace tribeam {

inline constexpr std::size_t max_model_faces = 500'000;

enum class UpAxis : std::uint8_t { y, z };

struct ModelOptions {
    std::optional<UpAxis> up{};      // by default, what is usual for the format
    bool series = false;             // the file is one of a numbered series: walk_01.obj, walk_02.obj...
    std::optional<double> sweep{};   // of a profile, in degrees; 360 by default
    std::optional<int> meridians{};  // of a profile

    bool operator==(const ModelOptions&) const = default;
};

// A mesh by its extension, or a CSV profile by its header, `radius,height`.
bool is_model_file(const std::filesystem::path& path);
bool is_profile_file(const std::filesystem::path& path);

// Its vertices are finite, its meshes have some area, and its motion ends where it starts. Throws InputError.
Model read_model(const std::filesystem::path& path, const ModelOptions& options, const Warn& warn);

}  // namespace tribeam
