#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tribeam {

using Words = std::vector<std::string>;

// A text file's contents as UTF-8, without the byte order mark that Windows programs put first.
// If that mark says UTF-16, the text is converted. All other bytes stay as they are.
std::string text_of(std::span<const std::uint8_t> bytes);

// The same, but an empty or binary file throws InputError.
std::string plain_text_of(const std::string& name, std::span<const std::uint8_t> bytes);

// A finite number, with a decimal point or comma.
std::optional<double> parse_number(std::string_view word);

// Decimal, or hexadecimal after 0x, &, # or $. A leading zero does not make it octal.
std::optional<std::int64_t> parse_integer(std::string_view word, int base = 10);

std::size_t characters_in(std::string_view text);

// Text from a file, made safe for a one-line message and cut to a number of characters. Letters of any
// language are kept. Control characters, and bytes that are not UTF-8, become '?'.
std::string printable(std::string_view text, std::size_t max_length);

// The same for text of any length, which keeps its line feeds and tabs. The result is valid in XML.
std::string printable_lines(std::string_view text);

// With each mark replaced by the value.
std::string replaced(std::string text, const std::string& mark, const std::string& value);

// Split at spaces, except in a word that is in quotes.
Words words_of(const std::string& command);

// "1 field", "2 fields".
std::string counted(std::int64_t count, std::string_view noun);

// A command that a shell reads back as exactly these words.
std::string shell_command(std::span<const std::string> words);

}  // namespace tribeam
