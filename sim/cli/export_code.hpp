#pragma once

#include <filesystem>
#include <vector>

#include "cli/commands.hpp"

namespace tribeam {

// Whether the options ask for the library, or for a scene at an address.
bool asks_for_code(const ExportOptions& options);

// Writes that into the output folder, and returns the files that it was made from. Throws InputError.
std::vector<std::filesystem::path> write_code(const ExportOptions& options);

}  // namespace tribeam
