#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "chips/memory.hpp"

namespace tribeam {

// Each argument is FILE, holding the lower ROM and perhaps upper ROMs 0 and 7 after it, or N=FILE for upper
// ROM N. Adds the files to `read`. Throws InputError.
Roms load_roms(const std::vector<std::string>& arguments, std::vector<std::filesystem::path>& read);

}  // namespace tribeam
