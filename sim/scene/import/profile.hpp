#pragma once

#include "scene/import/read_model.hpp"

namespace tribeam {

// A CSV of radius,height, turned about the upright axis. Throws InputError.
Model read_profile(const std::filesystem::path& path, const ModelOptions& options);

}  // namespace tribeam
