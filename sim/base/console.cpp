#include "base/console.hpp"

#include <unistd.h>

#include <algorithm>
#include <cctype>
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

}  // namespace tribeam
