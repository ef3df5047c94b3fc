#pragma once

#include <filesystem>

#include "base/input_error.hpp"
#include "chips/machine_state.hpp"

namespace tribeam {

// Puts an OCP Art Studio screen at &C000, with the mode and inks of the .pal file beside it.
// Throws InputError.
void load_screen(const std::filesystem::path& path, MachineState& machine, const Warn& warn);

}  // namespace tribeam
