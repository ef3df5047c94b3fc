#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace tribeam {

// A file's bytes, less the UTF-8 byte order mark that Windows programs put first.
std::string_view text_of(std::span<const std::uint8_t> bytes);

// Text from a file, made safe for a one-line message: printable ASCII only, and cut to a length.
std::string printable(std::string_view text, std::size_t max_length);

}  // namespace tribeam
