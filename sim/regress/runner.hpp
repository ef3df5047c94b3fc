#pragma once

#include "regress/suite.hpp"
#include "regress/summary.hpp"

namespace tribeam {

struct RunPlan {
    std::string suite = "smoke";
    std::uint32_t seed = 1;
    int jobs = 1;
    int shard = 1;  // of `shards`
    int shards = 1;
    std::optional<double> minutes{};  // to fill with further rounds; the suite's by default
    std::optional<int> rounds{};      // instead
    std::optional<int> crtc{};
    std::optional<std::string> only{};  // a case's name or a test's, or a shell's pattern for them
    std::string core{};                 // the user's, in place of our RTL
    int times_as_long = 1;              // for every time limit
    bool is_on_models = false;
    bool updates = false;
    bool stops_at_failure = false;
    std::filesystem::path out{};
};

struct RunWatcher {
    std::function<bool()> wants_stop;
    // When the first cases have started.
    std::function<void(const Summary&)> at_start;
    // After each case. This is the place to save the results.
    std::function<void(const Summary&)> after_case;
};

// Runs each case as `tribeam regress --case FILE`, in a process of its own. Throws InputError.
Summary run_suite(const Suite& suite, const RunPlan& plan, const RunWatcher& watcher);

// That process's work.
void run_case_file(const std::filesystem::path& file, const ParseCommand& parse);

}  // namespace tribeam
