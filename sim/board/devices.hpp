#pragma once

#include "board/device.hpp"

namespace tribeam {

// Builds all the board's devices in this state, and plugs them in.
void fit_devices(Backplane& backplane, const MachineState& state);

}  // namespace tribeam
