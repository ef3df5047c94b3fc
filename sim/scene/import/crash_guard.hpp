#pragma once

#include <unistd.h>

#include <csignal>
#include <string>
#include <tuple>
#include <vector>

namespace tribeam {

// assimp's readers recurse without a limit, and trust more of a file than they should. While this object
// lasts, a crash ends the program as bad input does: with one line, and status 2. Nothing has been written by
// then.
class CrashGuard {
public:
    explicit CrashGuard(const std::string& line) : line_{line + '\n'} {
        current = this;
        const stack_t spare{.ss_sp = stack_.data(), .ss_flags = 0, .ss_size = stack_.size()};
        sigaltstack(&spare, &old_stack_);
        struct sigaction action {};
        action.sa_flags = SA_ONSTACK;
        action.sa_handler = [](int) {
            std::ignore = write(STDERR_FILENO, current->line_.data(), current->line_.size());
            _exit(2);
        };
        sigaction(SIGSEGV, &action, &old_action_);
    }

    ~CrashGuard() {
        sigaction(SIGSEGV, &old_action_, nullptr);
        sigaltstack(&old_stack_, nullptr);
    }

    CrashGuard(const CrashGuard&) = delete;
    CrashGuard& operator=(const CrashGuard&) = delete;

private:
    static inline const CrashGuard* current = nullptr;

    std::string line_;
    std::vector<char> stack_ = std::vector<char>(1 << 16);
    stack_t old_stack_{};
    struct sigaction old_action_ {};
};

}  // namespace tribeam
