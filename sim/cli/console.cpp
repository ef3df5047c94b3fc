#include "cli/console.hpp"

#include <algorithm>
#include <cctype>
#include <iostream>
#include <string_view>

namespace tribeam {
namespace {

std::string shell_word(const std::string& word) {
    const auto is_plain = [](unsigned char c) {
        return std::isalnum(c) != 0 || std::string_view{"+,-./:=@_"}.find(c) != std::string_view::npos;
    };
    if (!word.empty() && std::ranges::all_of(word, is_plain)) return word;
    std::string quoted = "'";
    for (const char c : word) quoted += c == '\'' ? "'\\''" : std::string{c};
    return quoted + "'";
}

}  // namespace

void complain(const std::string& message) {
    std::string line = message;
    std::ranges::replace_if(
        line, [](unsigned char c) { return std::iscntrl(c) != 0; }, '?');
    std::cerr << "tribeam: " << line << '\n';
}

void warn(const std::string& message) {
    complain("warning: " + message);
}

std::string shell_command(std::span<const std::string> words) {
    std::string command;
    for (const std::string& word : words) command += (command.empty() ? "" : " ") + shell_word(word);
    return command;
}

}  // namespace tribeam
