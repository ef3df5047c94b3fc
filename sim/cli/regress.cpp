#include <fmt/format.h>

#include <regex>
#include <thread>

#include "base/child.hpp"
#include "base/console.hpp"
#include "base/stop_signal.hpp"
#include "base/text.hpp"
#include "cli/command_line.hpp"
#include "cli/commands.hpp"
#include "cli/data_folder.hpp"
#include "regress/runner.hpp"
#include "regress/score_card.hpp"

namespace tribeam {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

RunPlan plan_of(const RegressOptions& options) {
    RunPlan plan{.suite = options.suite.value_or(options.core ? "core" : "smoke"),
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
    if (plan.updates) plan.rounds = 1;
    return plan;
}

// Builds the user's core, and returns its files. Building it once, here, means that a fault in its sources is
// refused at the start. Otherwise every case would report it.
std::vector<fs::path> fit_core(const fs::path& file, RunPlan& plan, Suite& suite) {
    if (plan.is_on_models) throw InputError{"--core", "--engine model runs no RTL; leave one of them out"};
    Core core{file};
    const CoreDescription& description = core.description();
    if (!plan.crtc && description.crtc) plan.crtc = static_cast<int>(*description.crtc);
    if (!plan.crtc && description.socket != Socket::gate_array)
        throw InputError{"--crtc", "say which type your CRTC should match"};
    plan.crtc = plan.crtc.value_or(1);
    for (const bool is_open : {false, true}) core.library(is_open);
    // It shows at once if the core cannot run at all.
    const Machine trial{usual_machine(static_cast<CrtcType>(*plan.crtc), 64),
                        {.own_core{std::make_shared<Core>(core), CoreUse::run_free}}};

    plan.core = fs::absolute(file);
    plan.times_as_long = description.socket == Socket::crtc ? 5 : 20;
    suite.waivers.insert(suite.waivers.end(), description.waivers.begin(), description.waivers.end());
    return core.files();
}

// Each case loads the core anew, so an edit would put two cores on one score card.
void check_unchanged(const std::vector<fs::path>& files, fs::file_time_type since) {
    for (const fs::path& file : files) {
        std::error_code ignored;
        const fs::file_time_type time = last_write_time(file, ignored);
        if (time > since && time <= fs::file_time_type::clock::now())
            throw InputError{file.string(), "it has changed during the run; start again"};
    }
}

void print_score_card(const Summary& summary) {
    const ScoreCard card = score_card_of(summary);
    fmt::print("\nScore card of {}, against CRTC type {}\n", fs::path{summary.core}.filename().string(),
               summary.core_crtc);
    for (const Words& row : card.rows())
        fmt::print("{:<28}{:>7}{:>7}{:>13}\n", row[0], row[1], row[2], row[3]);
    fmt::print("{}\n", card.outside_tally());
    for (const std::string& line : card.unused_waivers) fmt::print("{}\n", line);
}

// By default, the last run into the same folder.
std::optional<Summary> previous_run(const RegressOptions& options) {
    if (options.previous) return read_summary(*options.previous);
    std::error_code ignored;
    const fs::path file = *options.out / "summary.json";
    if (!exists(file, ignored)) return std::nullopt;
    if (!has_damaged_summary(*options.out)) return read_summary(*options.out);
    warn(file.string() + ": it is empty or damaged, so there is no previous run to compare with");
    return std::nullopt;
}

void save(Summary summary, const std::optional<Summary>& previous, const fs::path& out) {
    if (previous) summary.compare_with(*previous);
    write_reports(std::move(summary), out);
}

int conclude(const Summary& summary, const fs::path& out) {
    show_progress({});
    for (const ListedDifference& difference : score_card_of(summary).differences) {
        fmt::print("{}", describe(difference));
        if (!difference.program.empty()) {
            fmt::print("  waveform: {}\nto reproduce it:\n  {}\n", (out / difference.waveform).string(),
                       command_of(command_to_show(difference, summary.core, summary.core_crtc), out));
        }
        fmt::print("\n");
    }
    for (const auto& [signature, results] : summary.unlisted_failures()) {
        const Result& first = *results.front();
        fmt::print("FAILED in {}: {}\n{}\n{}", counted(std::ssize(results), "case"),
                   printable(signature, 200), printable(first.name, 200), printable_lines(first.message));
        if (!first.steps.empty()) fmt::print("shrunk to:\n  {}\n", fmt::join(first.steps, "\n  "));
        fmt::print("\nto reproduce it:\n  {}\n\n", command_of(first.command, out));
    }
    for (const auto& [reason, results] : summary.alike(Status::skipped))
        fmt::print("skipped {}: {}\n", counted(std::ssize(results), "case"), printable(reason, 400));
    if (const int unjudged = summary.count(Status::unjudged); unjudged > 0)
        fmt::print("{} left pictures to judge\n", counted(unjudged, "case"));
    fmt::print("{} passed, {} failed, {}, {} updated, in {:.0f} s{}\n", summary.count(Status::passed),
               summary.count(Status::failed), counted(summary.count(Status::expected), "known difference"),
               counted(summary.count(Status::updated), "reference"), summary.seconds,
               summary.is_complete ? "" : "; the run is incomplete");
    if (!summary.not_run.empty()) fmt::print("{} not run\n", counted(std::ssize(summary.not_run), "case"));
    if (summary.core.empty()) {
        fmt::print("rules {}; RTL lines {}; toggles {}\n", share_hit(summary.coverage.functional),
                   share_hit(summary.coverage.lines), share_hit(summary.coverage.toggles));
    }
    fmt::print("{}\n", (out / "index.html").string());
    if (!summary.core.empty()) print_score_card(summary);
    if (summary.count(Status::failed) > 0) return exit_check_failed;
    return summary.is_complete ? exit_done : stop_signal != 0 ? stopped_status() : exit_check_failed;
}

}  // namespace

int regress_command(const RegressOptions& options) {
    if (options.case_file) {
        run_case_file(*options.case_file, parse_run_options);
        return exit_done;
    }
    RunPlan plan = plan_of(options);
    Suite suite = read_suite(plan.suite, data_folder());
    const fs::file_time_type start = fs::file_time_type::clock::now();
    const auto core = options.core || plan.is_on_models ? options.core : usual_core();
    const std::vector<fs::path> core_files = core ? fit_core(*core, plan, suite) : std::vector<fs::path>{};
    const std::optional<Summary> previous = previous_run(options);
    make_folder(plan.out);
    for (const char* report : {"summary.json", "junit.xml", "index.html"}) check_writable(plan.out / report);

    // If this run were killed before its first result, the last run's reports would pass for its own.
    const auto at_start = [&](const Summary& nothing_yet) {
        if (exists(plan.out / "junit.xml")) save(nothing_yet, previous, plan.out);
    };
    Clock::time_point next_save = Clock::now();
    const auto after_case = [&](const Summary& so_far) {
        check_unchanged(core_files, start);
        show_progress(
            fmt::format("{} cases, {} failed", so_far.results.size(), so_far.count(Status::failed)));
        const Clock::time_point now = Clock::now();
        if (now < next_save) return;
        save(so_far, previous, plan.out);
        // Saving takes longer as the results grow, and keeps to a small share of the time.
        next_save = now + std::max<Clock::duration>(std::chrono::seconds{2}, 50 * (Clock::now() - now));
    };
    const Summary summary = run_suite(suite, plan, {[] { return stop_signal != 0; }, at_start, after_case});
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
