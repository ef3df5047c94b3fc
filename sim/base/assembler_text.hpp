#pragma once

// What symbol files, listings and conditions have in common.

#include "base/text.hpp"

namespace tribeam {

// As UTF-8, with no control characters but tabs, and no colours for a terminal. Text that is not UTF-8 is
// taken as Latin-1, which is what older Windows editors save.
std::string cleaned_line(std::string_view line);

// A file's lines, each cleaned. They may end in LF, CR or both. Throws InputError if it is not text.
Words assembler_lines(const std::string& name, std::span<const std::uint8_t> file);

// The pieces between any of the separators. None is empty.
Words split_at(std::string_view text, std::string_view separators = " \t");

std::string_view without_blanks(std::string_view text, std::string_view blanks = " \t");

// Nothing but digits, with no prefix.
bool is_hexadecimal(std::string_view text);

// 255, &FF, #FF, $FF, 0xFF, 0FFh, %11111111, 0b11111111 or 11111111b.
std::optional<std::int64_t> parse_assembler_number(std::string_view word);

// Whether it can be part of a label. Every byte of a letter beyond ASCII can.
bool is_name_character(char c);

// Made of those characters, and not starting with a digit.
bool is_symbol_name(std::string_view word);

}  // namespace tribeam
