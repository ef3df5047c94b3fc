#pragma once

#include <cstddef>
#include <functional>
#include <string>

namespace tribeam {

inline constexpr const char* too_large_for_memory = "the model claims to hold more than fits in memory";

struct ApartLimits {
    std::size_t megabytes = 2048;  // on top of what the program already has
    int cpu_seconds = 60;
    int waiting_seconds = 600;  // by the clock, for a child that is stuck and uses no CPU
};

// Does the work of reading a model in a child process, and returns the bytes that the work returns.
// Libraries recurse without a limit, and trust more of a file than they should. Here that can do no harm.
// The child has only the calling thread. So the work may allocate memory and read files, which the C library
// keeps safe across a fork, but it must not wait for another thread or for a lock that one may hold.
// Throws the work's InputError, or one for a crash or a passed limit. Throws Stopped after Ctrl-C.
std::string read_apart(const std::string& name, const std::function<std::string()>& work,
                       const ApartLimits& limits = {});

}  // namespace tribeam
