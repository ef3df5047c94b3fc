#pragma once

// What the Code and Source panels share: rows that can be marked, and their sum.

#include "viewer/controls.hpp"

namespace tribeam {

// Starts the row of the instructions from `first` to `last`, with its margin. The caller adds the text.
// A click in the margin sets a breakpoint, one elsewhere selects, and the right button opens a prompt.
void begin_code_row(Controls& controls, std::uint16_t first, std::uint16_t last);

// One line.
void draw_selection_sum(Controls& controls);

}  // namespace tribeam
