#include "regress/command_case.hpp"

#include <fmt/core.h>

#include "board/lockstep.hpp"

namespace tribeam {

std::string signature_of(const Mismatch& mismatch, const Case& job) {
    return fmt::format("{} differs on CRTC type {}", mismatch.signal, job.crtc);
}

RunOptions CommandCase::case_options() const {
    RunOptions options = parse_(job_.arguments);
    options.headless = true;
    options.input.program.crtc = static_cast<CrtcType>(job_.crtc);
    options.machine.pixels_per_clock = job_.pixels_per_clock;
    // A breakpoint that was left in a snapshot must not cut short a test of its picture.
    if (job_.expectation.empty()) options.debug.ignores_stored_breakpoints = true;
    if (job_.is_on_models) options.machine.engine = Engine::model;
    if (job_.core.empty()) return options;
    options.core = job_.core;
    // Putting a core back in step would change the verdict of a program that judges it.
    options.machine.own_core = {nullptr, job_.is_check ? CoreUse::run_free : CoreUse::keep_going,
                                job_.waivers};
    return options;
}

Result CommandCase::fail(const std::string& signature, const std::string& message) {
    result_.status = Status::failed;
    result_.signature = signature;
    result_.message += message;
    return result_;
}

std::filesystem::path CommandCase::own_file(const std::string& name) {
    const std::filesystem::path report{job_.report_folder};
    make_folder(report / job_.own_folder);
    return report / result_.files.emplace_back(job_.own_folder + "/" + name);
}

Result CommandCase::explain(const Mismatch& mismatch,
                            const std::function<void(const RunOptions&)>& run_again) {
    const std::string message = describe(mismatch);
    if (const auto known = std::ranges::find(job_.known, mismatch.signal, &KnownDifference::signal);
        known != job_.known.end()) {
        fail(known->reason, message);
        result_.status = Status::expected;
        return result_;
    }
    RunOptions again = case_options();
    again.debug.wave = own_file("mismatch.fst");
    again.debug.from = std::to_string(std::max<std::int64_t>(mismatch.place.beam.field - 1, 0));
    again.debug.to.reset();
    again.debug.trigger = "mismatch";
    run_again(again);
    own_file("mismatch.gtkw");
    std::erase_if(result_.files, [&](const std::string& file) {
        return !exists(std::filesystem::path{job_.report_folder} / file);
    });
    return fail(signature_of(mismatch, job_), message);
}

}  // namespace tribeam
