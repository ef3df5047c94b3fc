#include "session/core_report.hpp"

#include <fmt/core.h>

#include <cmath>
#include <regex>

#include "base/console.hpp"
#include "base/files.hpp"
#include "base/input_error.hpp"
#include "base/letter_case.hpp"

namespace tribeam {
namespace {

// "16.4-r7-is-written-equal-to-c4-vsync"
std::string file_stem_of(const ListedDifference& difference) {
    const std::string words = in_lower_case(difference.rule + " " + difference.signal);
    return difference.section + "-" + std::regex_replace(words, std::regex{"[^a-z0-9]+"}, "-");
}

// The run may have started from the very snapshot that an earlier run left for this difference.
bool is_input(const std::filesystem::path& snapshot) {
    try {
        check_spares(snapshot);
        return false;
    } catch (const InputError& error) {
        warn(std::string{error.what()} + ", so it is not written");
        return true;
    }
}

}  // namespace

CoreReport report_on_core(const Machine& machine, const std::optional<std::filesystem::path>& folder) {
    const CoreUse& use = machine.options().own_core;
    CoreReport report{.compared = machine.findings().compared};
    for (const Difference& difference : machine.findings().differences) {
        ListedDifference& entry =
            (difference.waived_because ? report.known : report.differences).emplace_back(listed(difference));
        if (!folder || difference.waived_because) continue;
        show_progress(fmt::format("recording difference {}", report.differences.size()));
        const std::string stem = *folder / file_stem_of(entry);
        if (is_input(stem + ".sna") || !write_proof(difference, use.core, stem + ".sna", stem + ".fst"))
            continue;
        entry.program = stem + ".sna";
        entry.waveform = stem + ".fst";
    }
    show_progress({});
    report.unused_waivers = unused_waivers(use.waivers, report.known);
    return report;
}

std::string describe(const CoreReport& report, Microseconds run) {
    std::string text;
    for (const auto* group : {&report.differences, &report.known}) {
        for (const ListedDifference& difference : *group) {
            text += describe(difference);
            if (!difference.program.empty())
                text += fmt::format("  {}\n  {}\n", difference.program, difference.waveform);
        }
    }
    for (const std::string& line : report.unused_waivers) text += line + "\n";
    const double share =
        std::min(100.0, 100.0 * report.compared.count() / std::max<std::int64_t>(run.count(), 1));
    return text + fmt::format("{}, and {} known; {:.1f}% of the run was compared\n",
                              counted(std::ssize(report.differences), "kind") + " of difference",
                              report.known.size(), std::floor(10 * share) / 10);
}

}  // namespace tribeam
