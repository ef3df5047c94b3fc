#pragma once

#include <functional>

#include "debug/call_trail.hpp"
#include "debug/source_map.hpp"

namespace tribeam {

// Where a run is to stop. It is asked after each instruction, and counts from where the machine is now.
using Goal = std::function<bool()>;

// It takes a call, a HALT, an LDIR or a DJNZ to itself as one step.
Goal past_instruction(Machine& machine, const CallTrail& trail);
// The same for all the code of a source line. Outside the listing it takes an instruction.
Goal past_line(Machine& machine, const CallTrail& trail, const SourceMap& source);
Goal out_of_call(Machine& machine, const CallTrail& trail);
Goal at_address(Machine& machine, std::uint16_t address);
// The next time that the beam passes there.
Goal at_beam(Machine& machine, int line, int us);

}  // namespace tribeam
