#pragma once

#include <filesystem>

#include "base/input_error.hpp"
#include "scene/music/tune.hpp"

namespace tribeam {

// A YM file, packed with LHA or not, converted for the CPC. Throws InputError.
Tune read_tune(const std::filesystem::path& path, const Warn& warn);

}  // namespace tribeam
