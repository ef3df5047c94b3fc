#pragma once

#include <filesystem>
#include <vector>

#include "cli/commands.hpp"

namespace tribeam {

// Runs the input, and writes what its monitor shows as a .gif, or with its sound as an .mp4 or .webm.
// Returns the files that the input was read from. Throws InputError.
std::vector<std::filesystem::path> write_recording(const ExportOptions& options);

}  // namespace tribeam
