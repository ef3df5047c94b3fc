#pragma once

#include <string>
#include <vector>

#include "chips/memory.hpp"

namespace tribeam {

// Each argument is FILE, holding the lower ROM and perhaps upper ROMs 0 and 7 after it, or N=FILE for upper
// ROM N. Throws InputError.
Roms load_roms(const std::vector<std::string>& arguments);

}  // namespace tribeam
