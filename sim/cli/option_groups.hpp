#pragma once

// The options that several commands share.

#include <CLI/CLI.hpp>

#include "cli/commands.hpp"

namespace tribeam {

void add_chip_options(CLI::App& command, InputOptions& input);
// Returns INPUT, which some commands require.
CLI::Option* add_input_options(CLI::App& command, InputOptions& input);
void add_running_options(CLI::App& command, RunOptions& options);

}  // namespace tribeam
