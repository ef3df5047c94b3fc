#pragma once

#include <glm/vec2.hpp>

#include "scene/import/read_model.hpp"

namespace tribeam {

struct PointLimit {
    std::size_t most = 0;
    std::string cause;  // what to say of one more
};

// The rows of a CSV of radius,height; at least two. Throws InputError.
std::vector<glm::dvec2> read_profile_points(const std::string& name, const Bytes& file,
                                            const PointLimit& limit);

// A CSV of radius,height, turned about the upright axis. Throws InputError.
Model read_profile(const std::filesystem::path& path, const ModelOptions& options);

}  // namespace tribeam
