#pragma once

#include "viewer/controls.hpp"

namespace tribeam {

// The calls that are open, and the words from SP up. Returns the place in the code that the user has clicked.
std::optional<std::uint16_t> draw_stack(Controls& controls);

}  // namespace tribeam
