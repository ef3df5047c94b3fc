#pragma once

#include "viewer/controls.hpp"

namespace tribeam {

// Asks why that place on the picture looks as it does. The answer stays until the next question.
void enquire(Controls& controls, int raster_x, int line);

// The answer, with a button to go back to each instruction that it names.
void draw_enquiry(Controls& controls);
// The same, and the legend of the overlays.
void draw_picture_panel(Controls& controls);

}  // namespace tribeam
