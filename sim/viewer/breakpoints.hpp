#pragma once

// The breakpoints that the user sets in the window.

#include "debug/debugger.hpp"

namespace tribeam {

// Unless it is there already. Throws InputError.
void add_breakpoint(Debugger& debugger, const std::string& condition);

// At an instruction, with or without an expression.
bool has_breakpoint(Debugger& debugger, std::uint16_t address);
void toggle_breakpoint(Debugger& debugger, std::uint16_t address);

}  // namespace tribeam
