#pragma once

// The options that several commands share.

#include <CLI/CLI.hpp>

#include "cli/commands.hpp"

namespace tribeam {

void add_chip_options(CLI::App& command, InputOptions& input);
void add_rom_options(CLI::App& command, InputOptions& input);
// The ROMs, the drives and the tape deck.
void add_media_options(CLI::App& command, RunOptions& options);
// Returns INPUT, which some commands require.
CLI::Option* add_input_options(CLI::App& command, InputOptions& input);
void add_core_option(CLI::App& command, std::optional<std::filesystem::path>& core);
void add_running_options(CLI::App& command, RunOptions& options);

}  // namespace tribeam
