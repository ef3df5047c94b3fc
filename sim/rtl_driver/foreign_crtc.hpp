#pragma once

#include "rtl_driver/video_rtl.hpp"

namespace tribeam {

// Brings RTL with someone else's CRTC to a state. Its flip-flops are unknown, so it is reset, programmed
// through its pins, and run until it is as far from a VSYNC as the model is. Throws InputError if the model
// has none.
void start_foreign_crtc(VideoRtl& rtl, const VideoState& state);

}  // namespace tribeam
