#include <fmt/format.h>

#include <algorithm>

#include "chips/time.hpp"
#include "debug/wave/waveform.hpp"
#include "media/snapshot.hpp"
#include "regress/command_case.hpp"
#include "regress/functional_coverage.hpp"
#include "regress/stimulus.hpp"

namespace tribeam {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

class RandomCase {
public:
    explicit RandomCase(const Case& job)
        : job_{job},
          start_{StepProgram::empty_machine(static_cast<CrtcType>(job.crtc), job.seed)},
          steps_{awkward_steps(start_, job.seed, job.steps, job_.resets)},
          end_{length_of(steps_) + run_on} {}

    Outcome run() {
        Outcome outcome;
        {
            Machine machine{start_, options()};
            const FunctionalCoverage coverage{machine};
            play(machine, steps_);
            outcome.coverage.functional = coverage.points();
            outcome.result.simulated_us = machine.cpu_time().count();
        }
        if (!mismatch_) return outcome;

        Result& result = outcome.result;
        result.message = describe(*mismatch_);
        if (const std::optional<std::string> reason = set_known_differences_aside()) {
            result.status = Status::expected;
            result.signature = *reason;
            return outcome;
        }
        if (!job_.shrinks) {
            result.status = Status::failed;
            result.signature = signature_of(*mismatch_, job_);
            return outcome;
        }
        shrink();
        slide_last_steps();
        const bool ran_out_of_time = Clock::now() >= deadline_;
        report(result);
        if (ran_out_of_time)
            result.message += "Shrinking stopped at half the time limit. Give the test more seconds.\n";
        return outcome;
    }

private:
    [[nodiscard]] MachineOptions options() const {
        return {.pixels_per_clock = job_.pixels_per_clock, .open_rtl = job_.resets};
    }

    bool play(Machine& machine, const Steps& steps) {
        load_steps(machine, steps);
        machine.run_until(end_);
        if (!machine.mismatch()) return false;
        mismatch_ = machine.mismatch();
        end_ = std::min(end_, machine.cpu_time() + run_on);
        return true;
    }

    bool fails(const Steps& steps) {
        Machine machine{start_, options()};
        return play(machine, steps);
    }

    // Their reason, if nothing else is wrong.
    std::optional<std::string> set_known_differences_aside() {
        for (const KnownDifference& known : job_.known) {
            const Steps rest = without_those_for(known, steps_);
            if (rest.size() == steps_.size()) continue;
            end_ = length_of(steps_) + run_on;
            steps_ = rest;
            if (!fails(steps_)) return known.reason;
        }
        const auto known = std::ranges::find(job_.known, mismatch_->signal, &KnownDifference::signal);
        return known == job_.known.end() ? std::nullopt : std::optional{known->reason};
    }

    // Drops halves, then quarters and so on, for as long as it still fails and half the time limit lasts.
    void shrink() {
        for (std::size_t chunk = steps_.size(); chunk > 0 && Clock::now() < deadline_;) {
            const std::size_t before = steps_.size();
            for (std::size_t end = steps_.size(); end > 0 && Clock::now() < deadline_;
                 end -= std::min(end, chunk)) {
                const Steps rest =
                    only_those(steps_, [&](std::size_t i) { return i >= end || i + chunk < end; });
                if (fails(rest)) steps_ = rest;
            }
            if (chunk > 1 || steps_.size() == before) chunk = std::min(chunk / 2, steps_.size());
        }
    }

    // The steps that are left often only bring the counters to where the last ones do harm. An ordinary frame
    // may pass through the same place.
    void slide_last_steps() {
        constexpr std::ptrdiff_t most_steps = 3;
        constexpr int field_us = field_time.count();
        constexpr int stride_us = 4 * line_time.count() + 1;  // meets every row and every character
        if (std::ssize(steps_) <= 2 * most_steps) return;
        const Microseconds end = end_;
        for (std::ptrdiff_t count = 1; count <= most_steps; ++count) {
            Steps last{steps_.end() - count, steps_.end()};
            for (last[0].pause = 0; last[0].pause < field_us && Clock::now() < deadline_;
                 last[0].pause += stride_us) {
                end_ = length_of(last) + run_on;
                if (fails(last)) {
                    steps_ = last;
                    return;
                }
            }
        }
        end_ = end;
    }

    void report(Result& result) {
        const fs::path folder = fs::path{job_.report_folder} / job_.own_folder;
        make_folder(folder);
        MachineOptions open = options();
        open.open_rtl = true;
        Machine machine{start_, open};
        load_steps(machine, steps_);
        write_file(folder / "case.sna", encode_snapshot(machine.state(), SnapshotVersion::v3));
        const SymbolTable symbols{{}};
        const Beam from{std::max<std::int64_t>(mismatch_->place.beam.field - 1, 0)};
        Waveform waveform{machine,
                          symbols,
                          {folder / "mismatch.fst", from, {}, Condition{"mismatch", Condition::mismatch}}};
        machine.run_until(end_);

        const auto own = [&](const char* name) { return job_.own_folder + "/" + name; };
        result.status = Status::failed;
        result.files = {own("case.sna")};
        if (waveform.finish())
            result.files.insert(result.files.end(), {own("mismatch.fst"), own("mismatch.gtkw")});
        const Mismatch mismatch = machine.mismatch().value_or(*mismatch_);
        result.message = describe(mismatch);
        std::ranges::transform(steps_, std::back_inserter(result.steps),
                               [](const Step& step) { return describe(step); });
        result.signature = signature_of(mismatch, job_);
        // A snapshot cannot pulse the reset pin.
        if (std::ranges::count(steps_, Step::reset, &Step::kind) > 0) return;
        result.command = {"run",
                          own("case.sna"),
                          "--headless",
                          "--fields",
                          std::to_string(mismatch.place.beam.field + 2),
                          "--pixels-per-clock",
                          std::to_string(job_.pixels_per_clock),
                          "--wave",
                          "mismatch.fst",
                          "--trigger",
                          "mismatch"};
    }

    const Case& job_;
    const std::chrono::milliseconds time_limit_ = std::chrono::seconds{job_.seconds};
    const Clock::time_point deadline_ = Clock::now() + time_limit_ / 2;
    MachineState start_;
    Steps steps_;
    Microseconds end_;
    std::optional<Mismatch> mismatch_;
};

}  // namespace

Outcome run_random_case(const Case& job) {
    return RandomCase{job}.run();
}

}  // namespace tribeam
