#include "regress/runner.hpp"

#include <fmt/core.h>
#include <fnmatch.h>

#include <cstring>
#include <deque>
#include <list>
#include <thread>
#include <utility>

#include "base/child.hpp"
#include "base/files.hpp"
#include "regress/code_coverage.hpp"
#include "regress/json.hpp"
#include "rtl_driver/video_rtl.hpp"

namespace tribeam {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

constexpr std::size_t largest_message = 16 << 20;
constexpr int most_rounds_searched = 20'000;

// The shard's cases, one round after another.
class Queue {
public:
    // The names of each round's cases are added to `announced`, as the round begins.
    Queue(const Suite& suite, const RunPlan& plan, std::set<std::string>& announced)
        : suite_{suite}, plan_{plan}, announced_{announced} {}

    std::optional<Case> next() {
        while (waiting_.empty() && wants_round()) {
            const std::vector<Case> all = suite_.cases(plan_.seed, round_++, plan_.crtc);
            if (all.empty()) break;
            for (const Case& job : all) {
                const bool is_ours = dealt_++ % plan_.shards + 1 == plan_.shard;
                const bool is_wanted = plan_.only ? is_picked(job.name) || is_picked(job.group) : is_ours;
                if (!is_wanted) continue;
                waiting_.push_back(job);
                announced_.insert(job.name);
            }
            has_found_ = !waiting_.empty();
        }
        if (waiting_.empty() || (round_ > 1 && !plan_.rounds && !plan_.only && is_late()))
            return std::nullopt;
        Case job = std::move(waiting_.front());
        waiting_.pop_front();
        return job;
    }

private:
    [[nodiscard]] bool is_picked(const std::string& name) const {
        return name == plan_.only || fnmatch(plan_.only->c_str(), name.c_str(), 0) == 0;
    }

    [[nodiscard]] bool is_late() const {
        return Clock::now() - start_ >= Seconds{60 * plan_.minutes.value_or(suite_.minutes)};
    }

    [[nodiscard]] bool wants_round() const {
        if (plan_.only) return !has_found_ && round_ < most_rounds_searched;
        // Later rounds hold only random programs.
        if (plan_.is_on_models) return round_ == 0;
        return plan_.rounds ? round_ < *plan_.rounds : round_ == 0 || !is_late();
    }

    const Suite& suite_;
    const RunPlan& plan_;
    std::set<std::string>& announced_;
    const Clock::time_point start_ = Clock::now();
    std::deque<Case> waiting_;
    int round_ = 0;
    std::int64_t dealt_ = 0;
    bool has_found_ = false;
};

class Worker {
public:
    explicit Worker(Case job) : job_{std::move(job)} {
        std::error_code ignored;
        fs::remove_all(fs::path{job_.report_folder} / job_.own_folder, ignored);
        write_file(folder_ / "case.json", json_text(job_));
        make_folder(folder_ / "coverage");
        Words environment{fmt::format("{}={}", VideoRtl::coverage_variable, (folder_ / "coverage").string()),
                          "TMPDIR=" + folder_.path().string()};
        // The worker runs in another folder.
        if (const char* roms = std::getenv("TRIBEAM_ROMS"); job_.is_check && roms != nullptr && *roms != 0)
            environment.push_back("TRIBEAM_ROMS=" + fs::absolute(roms).string());
        child_.emplace(Words{own_program(), "regress", "--case", folder_ / "case.json"},
                       job_.steps > 0 ? folder_.path() : fs::path{job_.suite_folder}, environment);
    }

    std::optional<Outcome> poll() {
        const Seconds spent = Clock::now() - start_;
        const std::optional<Child::Ending> ending = child_->poll();
        if (!ending && spent.count() < job_.seconds) return std::nullopt;
        Outcome outcome;
        if (ending && ending->status == 0) {
            outcome = nlohmann::json::parse(read_file(folder_ / "outcome.json", largest_message));
        } else {
            outcome.result.status = Status::failed;
            outcome.result.signature = !ending ? "it runs out of time"
                                       : ending->status < 0
                                           ? fmt::format("it crashes: {}", strsignal(-ending->status))
                                           : "it cannot run";
            outcome.result.message = (ending ? "" : fmt::format("the limit is {} s\n", job_.seconds)) +
                                     child_->err().substr(0, 4000);
        }
        outcome.result.name = job_.name;
        outcome.result.group = job_.group;
        if (job_.is_check) {
            outcome.result.crtc = job_.crtc;
            outcome.result.note = job_.check.note;
        }
        outcome.result.seconds = spent.count();
        return outcome;
    }

private:
    Case job_;
    TemporaryFolder folder_;
    const Clock::time_point start_ = Clock::now();
    std::optional<Child> child_;
};

Words command_to_repeat(const RunPlan& plan, const std::string& name) {
    Words words{"regress", "--suite", plan.suite, "--seed",     std::to_string(plan.seed),
                "--only",  name,      "--out",    "cases/again"};
    if (plan.crtc) words.insert(words.end(), {"--crtc", std::to_string(*plan.crtc)});
    if (!plan.core.empty()) words.insert(words.end(), {"--core", plan.core});
    if (plan.is_on_models) words.insert(words.end(), {"--engine", "model"});
    return words;
}

Outcome run_case(const Case& job, const ParseCommand& parse) {
    if (job.is_check) return run_check_case(job, parse);
    if (job.steps == 0) return run_program_case(job, parse);
    if (!job.core.empty()) return run_random_case_on_core(job);
    if (!job.is_on_models) return run_random_case(job);
    Outcome outcome;
    outcome.result.status = Status::skipped;
    outcome.result.signature = "a random program needs the RTL, to compare with the models";
    return outcome;
}

}  // namespace

Summary run_suite(const Suite& suite, const RunPlan& plan, const RunWatcher& watcher) {
    const Clock::time_point start = Clock::now();
    Summary summary;
    summary.suite = plan.suite;
    summary.seed = plan.seed;
    summary.is_on_models = plan.is_on_models;
    summary.core = plan.core;
    summary.core_crtc = plan.crtc.value_or(summary.core_crtc);
    summary.waivers = suite.waivers;
    summary.shards = {fmt::format("{}/{}", plan.shard, plan.shards)};
    Queue queue{suite, plan, summary.not_run};
    std::list<Worker> workers;
    bool has_started = false;
    while (!watcher.wants_stop() && !(plan.stops_at_failure && summary.count(Status::failed) > 0)) {
        for (std::optional<Case> job; std::ssize(workers) < plan.jobs && (job = queue.next());) {
            job->updates = plan.updates;
            job->core = plan.core;
            job->seconds *= plan.times_as_long;
            job->is_on_models = plan.is_on_models;
            job->report_folder = fs::absolute(plan.out);
            workers.emplace_back(std::move(*job));
        }
        summary.is_complete = workers.empty();
        if (summary.is_complete) break;
        if (!std::exchange(has_started, true)) watcher.at_start(summary);
        std::this_thread::sleep_for(std::chrono::milliseconds{2});
        workers.remove_if([&](Worker& worker) {
            std::optional<Outcome> outcome = worker.poll();
            // Ctrl-C can catch a worker as it starts, which is no failure of its case.
            if (!outcome || watcher.wants_stop()) return false;
            Result& result = summary.results.emplace_back(std::move(outcome->result));
            if (result.status != Status::passed && result.command.empty())
                result.command = command_to_repeat(plan, result.name);
            summary.not_run.erase(result.name);
            summary.coverage.add(outcome->coverage);
            summary.seconds = Seconds{Clock::now() - start}.count();
            watcher.after_case(summary);
            return true;
        });
    }
    // When the time is full, the rest of the last round is not owed.
    if (summary.is_complete) summary.not_run.clear();
    summary.seconds = Seconds{Clock::now() - start}.count();
    return summary;
}

void run_case_file(const fs::path& file, const ParseCommand& parse) {
    const nlohmann::json given = nlohmann::json::parse(read_file(file, largest_message), nullptr, false);
    if (!given.contains("own_folder"))
        throw InputError{file.string(), "not a case that tribeam regress wrote"};
    const Case job = given;
    Outcome outcome = run_case(job, parse);
    outcome.coverage.add(read_code_coverage(file.parent_path() / "coverage"));
    write_file(file.parent_path() / "outcome.json", json_text(outcome));
}

}  // namespace tribeam
