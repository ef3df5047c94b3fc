#pragma once

#include "board/machine.hpp"
#include "session/listed_difference.hpp"

namespace tribeam {

// What a run has shown of a user's core.
struct CoreReport {
    std::vector<ListedDifference> differences{};
    std::vector<ListedDifference> known{};  // those that are waived
    Words unused_waivers{};
    Microseconds compared{};
};

// Each difference that is not waived gets its snapshot and waveform in the folder. Throws InputError.
CoreReport report_on_core(const Machine& machine, const std::optional<std::filesystem::path>& folder);

// For the end of a run of that length.
std::string describe(const CoreReport& report, Microseconds run);

}  // namespace tribeam
