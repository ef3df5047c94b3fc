#pragma once

#include <string>

#include "board/beam.hpp"
#include "chips/time.hpp"
#include "chips/z80/state.hpp"

namespace tribeam {

// Where a breakpoint has ended a headless run.
struct BreakpointStop {
    std::string condition;
    Microseconds time{};  // when the instruction at PC would start
    Beam beam;
    Z80State cpu;
    std::uint16_t by = 0;  // the instruction that made the condition true
};

}  // namespace tribeam
