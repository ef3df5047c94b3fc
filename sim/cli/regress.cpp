#include <fmt/format.h>

#include <regex>
#include <thread>

#include "base/child.hpp"
#include "base/console.hpp"
#include "base/stop_signal.hpp"
#include "base/text.hpp"
#include "cli/command_line.hpp"
#include "cli/commands.hpp"
#include "regress/runner.hpp"
#include "rtl_driver/video_rtl.hpp"

namespace tribeam {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

// Beside the program in the build folder, and one up from it once installed.
fs::path data_folder() {
    const fs::path beside = own_program().parent_path() / "share/tribeam";
    return exists(beside) ? beside : own_program().parent_path().parent_path() / "share/tribeam";
}

RunPlan plan_of(const RegressOptions& options) {
    RunPlan plan{.suite = options.suite,
                 .seed = options.seed.value_or(1),
                 .jobs = options.jobs.value_or(std::max(1U, std::thread::hardware_concurrency())),
                 .minutes = options.minutes,
                 .rounds = options.rounds,
                 .crtc = options.crtc,
                 .only = options.only,
                 .is_on_models = options.engine == Engine::model,
                 .updates = options.updates,
                 .stops_at_failure = options.stops_at_failure,
                 .out = *options.out};
    std::smatch parts;
    if (std::regex_match(options.shard, parts, std::regex{R"((\d{1,6})/(\d{1,6}))"})) {
        plan.shard = std::stoi(parts[1]);
        plan.shards = std::stoi(parts[2]);
    }
    if (parts.empty() || plan.shard > plan.shards || plan.shards == 0) {
        throw InputError{"--shard", fmt::format("'{}' is not I/N, with I up to N", options.shard)};
    }
    // Some job runners count from 0.
    if (plan.shard == 0) plan.shard = plan.shards;
    if (VideoRtl::has_foreign_crtc() && !plan.crtc)
        throw InputError{"--crtc", "say which type your CRTC should match"};
    if (plan.updates) plan.rounds = 1;
    return plan;
}

// By default, the last run into the same folder.
std::optional<Summary> previous_run(const RegressOptions& options) {
    if (options.previous) return read_summary(*options.previous);
    std::error_code ignored;
    return exists(*options.out / "summary.json", ignored) ? std::optional{read_summary(*options.out)}
                                                          : std::nullopt;
}

void save(Summary summary, const std::optional<Summary>& previous, const fs::path& out) {
    if (previous) summary.compare_with(*previous);
    write_reports(std::move(summary), out);
}

int conclude(const Summary& summary, const fs::path& out) {
    show_progress({});
    for (const auto& [signature, results] : summary.alike(Status::failed)) {
        const Result& first = *results.front();
        fmt::print("FAILED in {}: {}\n{}\n{}", counted(std::ssize(results), "case"),
                   printable(signature, 200), printable(first.name, 200), first.message);
        if (!first.steps.empty()) fmt::print("shrunk to:\n  {}\n", fmt::join(first.steps, "\n  "));
        fmt::print("\nto reproduce it:\n  {}\n\n", command_of(first, out));
    }
    for (const auto& [reason, results] : summary.alike(Status::skipped))
        fmt::print("skipped {}: {}\n", counted(std::ssize(results), "case"), printable(reason, 400));
    if (const int unjudged = summary.count(Status::unjudged); unjudged > 0)
        fmt::print("{} left pictures to judge\n", counted(unjudged, "case"));
    fmt::print("{} passed, {} failed, {}, {} updated, in {:.0f} s{}\n", summary.count(Status::passed),
               summary.count(Status::failed), counted(summary.count(Status::expected), "known difference"),
               counted(summary.count(Status::updated), "reference"), summary.seconds,
               summary.is_complete ? "" : "; the run is incomplete");
    fmt::print("rules {}; RTL lines {}; toggles {}\n{}\n", share_hit(summary.coverage.functional),
               share_hit(summary.coverage.lines), share_hit(summary.coverage.toggles),
               (out / "index.html").string());
    if (summary.count(Status::failed) > 0) return exit_check_failed;
    return summary.is_complete ? exit_done : stop_signal != 0 ? stopped_status() : exit_check_failed;
}

}  // namespace

int regress_command(const RegressOptions& options) {
    if (options.case_file) {
        run_case_file(*options.case_file, parse_run_options);
        return exit_done;
    }
    const RunPlan plan = plan_of(options);
    const Suite suite = read_suite(plan.suite, data_folder());
    const std::optional<Summary> previous = previous_run(options);
    make_folder(plan.out);
    check_writable(plan.out / "summary.json");

    Clock::time_point next_save = Clock::now();
    const auto after_case = [&](const Summary& so_far) {
        show_progress(
            fmt::format("{} cases, {} failed", so_far.results.size(), so_far.count(Status::failed)));
        const Clock::time_point now = Clock::now();
        if (now < next_save) return;
        save(so_far, previous, plan.out);
        // Saving takes longer as the results grow, and keeps to a small share of the time.
        next_save = now + std::max<Clock::duration>(std::chrono::seconds{2}, 50 * (Clock::now() - now));
    };
    const Summary summary = run_suite(suite, plan, {[] { return stop_signal != 0; }, after_case});
    if (summary.results.empty() && summary.is_complete && plan.shards == 1) {
        throw InputError{plan.only ? "--only" : "--crtc", "no case of the suite matches"};
    }
    save(summary, previous, plan.out);
    return conclude(summary, plan.out);
}

int merge_command(const RegressOptions& options) {
    const std::optional<Summary> previous = previous_run(options);
    const Summary summary = merge_runs({options.parts.begin(), options.parts.end()}, *options.out);
    make_folder(*options.out);
    save(summary, previous, *options.out);
    return conclude(summary, *options.out);
}

}  // namespace tribeam
