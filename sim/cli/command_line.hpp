#pragma once

#include "session/run_options.hpp"

namespace tribeam {

// Parses the arguments, runs the command that they name, and returns the exit status.
int run_command_line(int argc, const char* const* argv);

// The words of `run`, `basic`, `volumes` or `slideshow`, from that one on. Throws InputError.
RunOptions parse_run_options(const std::vector<std::string>& words);

}  // namespace tribeam
