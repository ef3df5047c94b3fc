#pragma once

#include "rtl_driver/video_rtl.hpp"

namespace tribeam {

// The RTL for plain runs. It keeps only its flip-flops, and has no reset. Give it a state before its first
// step.
std::unique_ptr<VideoRtl> make_fast_wide_rtl(CrtcType type);
std::unique_ptr<VideoRtl> make_fast_narrow_rtl(CrtcType type);

}  // namespace tribeam
