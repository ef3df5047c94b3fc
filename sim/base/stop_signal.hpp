#pragma once

#include <csignal>
#include <initializer_list>

namespace tribeam {

// The SIGINT, SIGTERM or SIGHUP that has come, or 0.
inline volatile std::sig_atomic_t stop_signal = 0;

// From now on those signals only ask for a stop, so that files can be finished or taken away.
// A second SIGINT or SIGTERM ends the program at once.
inline void catch_stop_signals() {
    struct sigaction action {};
    action.sa_handler = [](int caught) { stop_signal = caught; };
    action.sa_flags = SA_RESETHAND;
    for (const int number : {SIGINT, SIGTERM}) sigaction(number, &action, nullptr);
    // A terminal that closes may send SIGHUP twice. Under nohup it is ignored, and stays so.
    action.sa_flags = 0;
    if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) sigaction(SIGHUP, &action, nullptr);
    // A file that grows too large, or a pipe that nobody reads, is then a failed write like any other.
    for (const int number : {SIGXFSZ, SIGPIPE}) std::signal(number, SIG_IGN);
}

// As a shell reports it: a script must not take work that was cut short for whole.
inline int stopped_status() {
    return 128 + stop_signal;
}

struct Stopped {};

// For work that has nothing to keep.
inline void stop_if_asked() {
    if (stop_signal != 0) throw Stopped{};
}

}  // namespace tribeam
