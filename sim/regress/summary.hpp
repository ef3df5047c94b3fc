#pragma once

#include <filesystem>

#include "regress/case.hpp"

namespace tribeam {

// Against a previous run.
struct Changes {
    bool compared = false;
    Words new_failures;
    Words fixed;
    int new_cases = 0;
    double previous_speed = 0;
};

// How a case ended, the last time that it ran.
struct LastVerdict {
    bool has_failed = false;
    std::string signature;
    std::uint32_t seed = 0;  // the run's
};

struct Summary {
    int format = 1;
    std::string suite;
    std::uint32_t seed = 0;
    Words shards;  // "2/4"
    bool is_complete = false;
    double seconds = 0;
    std::vector<Result> results;
    // The cases that an incomplete run had still to finish. Later rounds are not listed.
    std::set<std::string> not_run;
    // The verdicts that earlier runs gave to cases which this one did not judge. The next run compares with
    // them.
    std::map<std::string, LastVerdict> earlier;
    Coverage coverage;
    Changes changes;
    bool is_on_models = false;  // the models ran alone, so no RTL was checked
    std::string core;           // the user's, in place of our RTL
    int core_crtc = 1;
    std::vector<Waiver> waivers;

    [[nodiscard]] int count(Status status) const;
    // In multiples of real time, for one process.
    [[nodiscard]] double speed() const;
    // The results that have this status, grouped by their signatures.
    [[nodiscard]] std::map<std::string, std::vector<const Result*>> alike(Status status) const;
    // The failures that a score card does not list.
    [[nodiscard]] std::map<std::string, std::vector<const Result*>> unlisted_failures() const;
    // Fills in `changes` and `earlier`.
    void compare_with(const Summary& previous);
};

// A result's command, for a shell.
std::string command_of(const Words& arguments, const std::filesystem::path& report_folder);
// "20 right, 1 wrong, 1 known", or "3 pages" where no line was judged.
std::string tally_of(const Result& result);
// "97.5% (390 of 400)"
std::string share_hit(const Points& points);

// These throw InputError.
Summary read_summary(const std::filesystem::path& folder);
// Whether the folder's summary.json is empty or cut short, as a crash of the host can leave it.
bool has_damaged_summary(const std::filesystem::path& folder);
// summary.json, junit.xml and index.html.
void write_reports(Summary summary, const std::filesystem::path& folder);
// Copies the failures' files too.
Summary merge_runs(const std::vector<std::filesystem::path>& folders, const std::filesystem::path& into);

std::string junit_report(const Summary& summary, const std::filesystem::path& folder);
std::string html_report(const Summary& summary, const std::filesystem::path& folder);

}  // namespace tribeam
