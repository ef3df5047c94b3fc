#include "base/assembler_text.hpp"

#include <algorithm>
#include <locale>

namespace tribeam {
namespace {

constexpr std::size_t longest_symbol_name = 255;

bool is_whole_utf8(std::string_view text) {
    static const auto& decoder =
        std::use_facet<std::codecvt<char32_t, char8_t, std::mbstate_t>>(std::locale::classic());
    const std::u8string bytes{text.begin(), text.end()};
    std::mbstate_t state{};
    return decoder.length(state, bytes.data(), bytes.data() + bytes.size(), bytes.size()) ==
           std::ssize(bytes);
}

}  // namespace

std::string cleaned_line(std::string_view line) {
    const bool is_latin_1 = !is_whole_utf8(line);
    std::string clean;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const auto byte = static_cast<unsigned char>(line[at]);
        if (line.substr(at).starts_with("\x1b[")) {
            at = line.find_first_not_of("0123456789;", at + 2);
            if (at == std::string_view::npos) break;
        } else if (is_latin_1 && byte >= 0x80) {
            clean += byte < 0xa0 ? std::string{"?"}
                                 : std::string{static_cast<char>(0xc0 | byte >> 6),
                                               static_cast<char>(0x80 | (byte & 0x3f))};
        } else if ((byte >= ' ' && byte != 0x7f) || byte == '\t') {
            clean += line[at];
        }
    }
    // Text that is copied from a web page or an e-mail brings no-break spaces.
    return replaced(std::move(clean), "\u00a0", " ");
}

Words assembler_lines(const std::string& name, std::span<const std::uint8_t> file) {
    const std::string text{plain_text_of(name, file)};
    Words lines;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find_first_of("\r\n", start), text.size());
        lines.push_back(cleaned_line(std::string_view{text}.substr(start, end - start)));
        start = end + (text.compare(end, 2, "\r\n") == 0 ? 2 : 1);
    }
    return lines;
}

Words split_at(std::string_view text, std::string_view separators) {
    Words pieces;
    for (std::size_t end = 0;;) {
        const std::size_t start = text.find_first_not_of(separators, end);
        if (start == std::string_view::npos) return pieces;
        end = text.find_first_of(separators, start);
        pieces.emplace_back(text.substr(start, end - start));
    }
}

std::string_view without_blanks(std::string_view text, std::string_view blanks) {
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

bool is_hexadecimal(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char c) { return std::isxdigit(c) != 0; });
}

std::optional<std::int64_t> parse_assembler_number(std::string_view word) {
    if (const std::optional<std::int64_t> plain = parse_integer(word)) return plain;
    if (word.empty()) return std::nullopt;
    const std::string_view all_but_last = word.substr(0, word.size() - 1);
    if (word.back() == 'h' || word.back() == 'H') return parse_integer(all_but_last, 16);
    if (word.starts_with('%')) return parse_integer(word.substr(1), 2);
    if (word.starts_with("0b") || word.starts_with("0B")) return parse_integer(word.substr(2), 2);
    if (word.back() == 'b' || word.back() == 'B') return parse_integer(all_but_last, 2);
    return std::nullopt;
}

bool is_name_character(char c) {
    const auto byte = static_cast<unsigned char>(c);
    return std::isalnum(byte) != 0 || byte >= 0x80 || c == '_' || c == '.' || c == '@' || c == '$';
}

bool is_symbol_name(std::string_view word) {
    // Some assemblers allow these too, but in a condition they would be operators.
    const auto fits = [](char c) {
        return is_name_character(c) || std::string_view{"?!#>-'"}.find(c) != std::string_view::npos;
    };
    return !word.empty() && word.size() <= longest_symbol_name && std::ranges::all_of(word, fits) &&
           std::string_view{"0123456789$#>-'"}.find(word[0]) == std::string_view::npos;
}

}  // namespace tribeam
