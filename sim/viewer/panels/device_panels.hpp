#pragma once

#include "viewer/controls.hpp"

namespace tribeam {

// The ImGui tabs of the disc controller, the sound chip, the PPI and the tape deck.
void draw_device_panels(Controls& controls);

}  // namespace tribeam
