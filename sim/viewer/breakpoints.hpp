#pragma once

// The breakpoints that the user sets in the window.

#include "base/input_error.hpp"
#include "debug/debugger.hpp"

namespace tribeam {

// Unless it is there already. Throws InputError.
void add_breakpoint(Debugger& debugger, const std::string& condition);

// At an instruction, with or without an expression.
bool has_breakpoint(Debugger& debugger, std::uint16_t address);
// A new one is named by its line or its label if it can be, so that it moves with the code.
void toggle_breakpoint(Debugger& debugger, std::uint16_t address);

// All but those that the program's own files ask for.
std::vector<Condition> users_breakpoints(Debugger& debugger);
// Gives them to the same program after it has been assembled again. One that no longer fits is told of.
void restore_breakpoints(Debugger& debugger, const std::vector<Condition>& breakpoints, const Warn& tell);

}  // namespace tribeam
