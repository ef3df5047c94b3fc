#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "chips/video_model.hpp"
#include "rtl_driver/rtl_signal.hpp"

namespace tribeam {

// Where rtl/video_core.sv is in the simulator's harness.
inline constexpr const char* video_scope = "u_video.";

// What the RTL's flip-flops hold in this state, at tick 0 of a microsecond, by their paths.
using Registers = std::map<std::string, int>;
Registers registers_for(const VideoState& state);
Registers registers_for(const GateArrayState& state, const std::string& scope = {});

// Call it before the first eval(), which settles the logic that depends on them.
void load_registers(std::span<const RtlSignal> signals, const Registers& registers);

}  // namespace tribeam
