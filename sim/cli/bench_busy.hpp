#pragma once

#include "chips/machine_state.hpp"
#include "scene/music/packed_tune.hpp"

namespace tribeam {

// The simulator's hard case: firmware/busy_lines, about to start with this tune.
MachineState busy_machine(CrtcType crtc, const PackedTune& tune);

}  // namespace tribeam
