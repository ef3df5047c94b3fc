#pragma once

#include <csignal>
#include <initializer_list>

namespace tribeam {

// The SIGINT or SIGTERM that has come, or 0.
inline volatile std::sig_atomic_t stop_signal = 0;

// From now on those signals only ask for a stop, so that output files can be finished.
inline void catch_stop_signals() {
    for (const int number : {SIGINT, SIGTERM}) std::signal(number, [](int caught) { stop_signal = caught; });
}

}  // namespace tribeam
