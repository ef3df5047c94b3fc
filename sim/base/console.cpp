#include "base/console.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <iostream>
#include <utility>

namespace tribeam {
namespace {

std::string one_line(std::string message) {
    std::ranges::replace_if(
        message, [](unsigned char c) { return std::iscntrl(c) != 0; }, '?');
    return "tribeam: " + message;
}

}  // namespace

void show_progress(const std::string& message) {
    constexpr std::size_t narrowest_terminal = 79;
    static bool is_showing = false;
    if (isatty(STDERR_FILENO) == 0) return;
    if (std::exchange(is_showing, !message.empty())) std::cerr << "\r\033[K";
    if (is_showing) std::cerr << one_line(message + "...").substr(0, narrowest_terminal);
}

void complain(const std::string& message) {
    show_progress({});
    std::cerr << one_line(message) << '\n';
}

void warn(const std::string& message) {
    complain("warning: " + message);
}

void hold_standard_streams() {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        // `open` takes the lowest free number. Writes to it still fail, as it is only for reading.
        if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
    }
}

bool finish_printing() {
    const bool is_flushed = std::fflush(stdout) == 0;
    if (is_flushed && std::ferror(stdout) == 0) return true;
    // The cause of an earlier failure is no longer known.
    complain(std::string{"standard output: cannot write"} + (is_flushed ? "" : ": ") +
             (is_flushed ? "" : std::strerror(errno)));
    return false;
}

}  // namespace tribeam
