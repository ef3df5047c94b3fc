#pragma once

#include "script/script.hpp"
#include "session/run_options.hpp"

namespace tribeam {

// Goes through a script with no time passing, so that what would fail is refused before the run.
// It makes the folders that the script saves to. Throws InputError.
void check_script(const csl::Script& script, const RunOptions& options, Input input);

}  // namespace tribeam
