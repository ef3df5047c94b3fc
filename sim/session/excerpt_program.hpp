#pragma once

#include "chips/machine_state.hpp"
#include "core_bench/excerpt.hpp"

namespace tribeam {

// A machine in the excerpt's first state, with Z80 code that makes its port cycles at their very
// microseconds. None if they come too close together for that.
std::optional<MachineState> program_for(const Excerpt& excerpt);

}  // namespace tribeam
