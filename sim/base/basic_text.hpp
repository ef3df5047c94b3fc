#pragma once

#include <fmt/core.h>

#include <string>
#include <vector>

#include "base/files.hpp"

namespace tribeam {

// A program that the CPC's BASIC reads as if it were typed in. Its lines are numbered 10, 20...
inline Bytes basic_text(const std::vector<std::string>& lines) {
    std::string text;
    for (std::size_t i = 0; i < lines.size(); ++i) text += fmt::format("{} {}\r\n", 10 * (i + 1), lines[i]);
    text += '\x1a';
    return {text.begin(), text.end()};
}

}  // namespace tribeam
