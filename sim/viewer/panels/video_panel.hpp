#pragma once

#include "viewer/controls.hpp"

namespace tribeam {

// The inks, the CRTC's registers, and the counters by the names of Longshot's CRTC Compendium. On demand it
// shows the RTL's flip-flops beside the models instead.
void draw_video(Controls& controls);

}  // namespace tribeam
