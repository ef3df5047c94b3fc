#pragma once

#include "chips/monitor.hpp"
#include "chips/state_table.hpp"
#include "chips/video_model.hpp"

namespace tribeam {

// Flip-flops have their paths from rtl/video_core.sv, and their values at tick 0 of a microsecond.
void list_state(StateTable& table, VideoState& video);
void list_state(StateTable& table, GateArrayState& gate_array);
void list_state(StateTable& table, MonitorState& monitor);

}  // namespace tribeam
