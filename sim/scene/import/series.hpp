#pragma once

#include "scene/import/read_model.hpp"

namespace tribeam {

// The meshes whose names differ from this one's only in their last number, in the order of those numbers.
// Each takes an equal share of the motion. Throws InputError.
Model read_series(const std::filesystem::path& member, std::optional<UpAxis> up, const Warn& warn);

}  // namespace tribeam
