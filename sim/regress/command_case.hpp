#pragma once

#include "regress/case.hpp"
#include "session/run_options.hpp"

namespace tribeam {

struct Mismatch;

std::string signature_of(const Mismatch& mismatch, const Case& job);

// What the cases that run a command of tribeam's share.
class CommandCase {
protected:
    CommandCase(const Case& job, const ParseCommand& parse) : job_{job}, parse_{parse} {}

    // Throws InputError.
    [[nodiscard]] RunOptions case_options() const;
    Result fail(const std::string& signature, const std::string& message);
    // Where to write a file that the result lists.
    std::filesystem::path own_file(const std::string& name);
    // Unless the difference is known, the case runs again to record a waveform round it.
    Result explain(const Mismatch& mismatch, const std::function<void(const RunOptions&)>& run_again);

    const Case& job_;
    const ParseCommand& parse_;
    Result result_;
};

}  // namespace tribeam
