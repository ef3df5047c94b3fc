#include "regress/core_case.hpp"

#include <fmt/core.h>

#include "core_bench/pairing.hpp"
#include "regress/functional_coverage.hpp"
#include "regress/stimulus.hpp"

namespace tribeam {
namespace {

// The reason, if the suite knows the signal on which a run first differed.
std::optional<std::string> known_by_signal(const Case& job, const Difference& first) {
    const auto known = std::ranges::find(job.known, name_of(first.signal), &KnownDifference::signal);
    return known == job.known.end() ? std::nullopt : std::optional{known->reason};
}

void add_files(const Case& job, const Difference& difference, const CoreUse& use, Result& result) {
    const std::string number = result.files.empty() ? "" : std::to_string(result.differences.size());
    const std::string snapshot = fmt::format("{}/case{}.sna", job.own_folder, number);
    const std::string waveform = fmt::format("{}/mismatch{}", job.own_folder, number);
    const std::filesystem::path report{job.report_folder};
    if (!write_proof(difference, use.core, report / snapshot, report / (waveform + ".fst"))) return;
    result.differences.back().program = snapshot;
    result.differences.back().waveform = waveform + ".fst";
    result.files.insert(result.files.end(), {snapshot, waveform + ".fst", waveform + ".gtkw"});
}

Outcome judged(const Case& job, const Machine& machine, std::optional<std::string> excuse) {
    const CoreUse& use = machine.options().own_core;
    const Findings& findings = machine.findings();
    Outcome outcome;
    for (const Rule* rule : all_rules()) {
        const bool shows_in_socket =
            !(rule->effect.signals & signals_of(use.core->description().socket)).empty();
        if (shows_in_socket && rule->concerns(static_cast<CrtcType>(job.crtc)))
            outcome.coverage.kept[rule->name] = findings.kept.contains(rule);
    }
    if (findings.differences.empty()) return outcome;

    const Difference* const first = findings.first_unwaived();
    if (!excuse)
        excuse =
            first == nullptr ? findings.differences.front().waived_because : known_by_signal(job, *first);
    Result& result = outcome.result;
    result.status = excuse ? Status::expected : Status::failed;
    result.signature = excuse ? *excuse : fmt::format("{}, on CRTC type {}", first->rule->name, job.crtc);
    for (const Difference& difference : findings.differences) {
        ListedDifference& entry = result.differences.emplace_back(listed(difference));
        if (excuse && entry.waived.empty()) entry.waived = *excuse;
        if (entry.waived.empty() && job.shrinks) add_files(job, difference, use, result);
        result.message += describe(entry);
        if (excuse || &difference != first) continue;
        result.steps = entry.steps;
        if (!entry.program.empty()) result.command = command_to_show(entry, job.core, job.crtc);
    }
    return outcome;
}

class RandomCoreCase {
public:
    explicit RandomCoreCase(const Case& job)
        : job_{job},
          use_{std::make_shared<Core>(job.core), CoreUse::keep_going, job.waivers},
          start_{StepProgram::empty_machine(static_cast<CrtcType>(job.crtc), job.seed)},
          // A core may clear its registers at a reset, or have none at all.
          steps_{awkward_steps(start_, job.seed, job.steps, false)},
          end_{length_of(steps_) + run_on} {}

    Outcome run() {
        Machine machine{start_, {.own_core = use_}};
        const FunctionalCoverage coverage{machine};
        load_steps(machine, steps_);
        machine.run_until(end_);
        Outcome outcome =
            judged(job_, machine, machine.findings().first_unwaived() != nullptr ? excuse() : std::nullopt);
        outcome.coverage.functional = coverage.points();
        outcome.result.simulated_us = machine.cpu_time().count();
        return outcome;
    }

private:
    // The reasons of the suite's known differences, if the program passes without the steps that lead to
    // those.
    std::optional<std::string> excuse() {
        use_.policy = CoreUse::stop;
        std::optional<std::string> by_signal;
        std::string reasons;
        for (const KnownDifference& known : job_.known) {
            const Steps rest = without_those_for(known, steps_);
            if (rest.size() == steps_.size()) continue;
            steps_ = rest;
            reasons += (reasons.empty() ? "" : "; or ") + known.reason;
            Machine machine{start_, {.own_core = use_}};
            load_steps(machine, steps_);
            machine.run_until(end_);
            const Difference* const first = machine.findings().first_unwaived();
            if (first == nullptr) return reasons;
            by_signal = known_by_signal(job_, *first);
        }
        return by_signal;
    }

    const Case& job_;
    CoreUse use_;
    MachineState start_;
    Steps steps_;
    Microseconds end_;
};

}  // namespace

Outcome judge_core(const Case& job, const Machine& machine) {
    return judged(job, machine, std::nullopt);
}

Outcome run_random_case_on_core(const Case& job) {
    return RandomCoreCase{job}.run();
}

}  // namespace tribeam
