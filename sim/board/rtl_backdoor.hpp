#pragma once

#include <string>

#include "chips/crtc.hpp"
#include "chips/gate_array.hpp"

class VerilatedContext;

namespace tribeam {

// Put a stored state into the flip-flops of the RTL instance at `scope`, as at tick 0 of a microsecond.
// Call them before the first eval(), which settles the logic that depends on those.
void load_crtc(const VerilatedContext& context, const std::string& scope, const CrtcState& state);
void load_gate_array(const VerilatedContext& context, const std::string& scope, const GateArrayState& state);

}  // namespace tribeam
