#include "base/text.hpp"

#include <iconv.h>

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <cmath>
#include <iomanip>
#include <locale>
#include <sstream>

#include "base/input_error.hpp"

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

// Nothing if it is not UTF-16 after all. Half a character at the end is dropped, because callers may pass
// only the start of a file.
std::optional<std::string> from_utf16(std::string_view bytes) {
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    std::string text(bytes.size() / 2 * 3, '\0');  // two bytes become three at most
    char* from = const_cast<char*>(bytes.data());
    char* to = text.data();
    std::size_t unread = bytes.size();
    std::size_t room = text.size();
    iconv(converter, &from, &unread, &to, &room);
    const bool is_valid = unread == 0 || errno == EINVAL;
    iconv_close(converter);
    text.resize(text.size() - room);
    return is_valid ? std::optional{std::move(text)} : std::nullopt;
}

bool is_printable(char32_t code) {
    constexpr std::pair<char32_t, char32_t> unprintable[]{
        {0x0000, 0x001f}, {0x007f, 0x009f},  // control characters
        {0x2028, 0x202e}, {0x2066, 0x2069},  // these break the line, or turn it round
        {0xd800, 0xdfff}, {0xfffe, 0xffff},  // XML forbids these
    };
    return std::ranges::none_of(
        unprintable, [code](const auto& range) { return code >= range.first && code <= range.second; });
}

// Removes the text's first character, and returns it or '?'.
std::string_view take_printable(std::string_view& text) {
    using Utf8 = std::codecvt<char32_t, char8_t, std::mbstate_t>;
    static const Utf8& utf8 = std::use_facet<Utf8>(std::locale::classic());
    const auto* const start = reinterpret_cast<const char8_t*>(text.data());
    const char8_t* end = start;
    std::mbstate_t state{};
    char32_t code = 0;
    char32_t* past_code = &code;
    utf8.in(state, start, start + text.size(), end, &code, &code + 1, past_code);
    const std::string_view character = text.substr(0, std::max<std::size_t>(end - start, 1));
    text.remove_prefix(character.size());
    return is_printable(code) ? character : "?";
}

}  // namespace

std::string text_of(std::span<const std::uint8_t> bytes) {
    constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
    std::string_view text{reinterpret_cast<const char*>(bytes.data()), bytes.size()};
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        if (std::optional<std::string> converted = from_utf16(text)) return std::move(*converted);
    }
    if (text.starts_with(utf8_mark)) text.remove_prefix(utf8_mark.size());
    return std::string{text};
}

std::string plain_text_of(const std::string& name, std::span<const std::uint8_t> bytes) {
    std::string text = text_of(bytes);
    if (text.empty()) throw InputError{name, "the file is empty"};
    if (text.find('\0') != std::string::npos)
        throw InputError{name, "binary data, or UTF-16 that is damaged or unmarked; save it as UTF-8"};
    return text;
}

std::optional<double> parse_number(std::string_view word) {
    std::string text{word.substr(word.starts_with('+') ? 1 : 0)};
    std::ranges::replace(text, ',', '.');
    const char* const end = text.data() + text.size();
    double value = 0;
    const auto [stop, failure] = std::from_chars(text.data(), end, value);
    if (failure != std::errc{} || stop != end || !std::isfinite(value)) return std::nullopt;
    return value;
}

std::optional<std::int64_t> parse_integer(std::string_view word, int base) {
    std::string_view digits = word;
    for (const std::string_view prefix : {"0x", "0X", "&", "#", "$"}) {
        if (!word.starts_with(prefix)) continue;
        digits.remove_prefix(prefix.size());
        base = 16;
    }
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), value, base);
    return error == std::errc{} && end == digits.end() ? std::optional{value} : std::nullopt;
}

// In UTF-8, every byte of a character but its first is 10xxxxxx.
std::size_t characters_in(std::string_view text) {
    return std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xc0) != 0x80; });
}

std::string printable(std::string_view text, std::size_t max_length) {
    std::string shown;
    for (std::size_t length = 0; length < max_length && !text.empty(); ++length)
        shown += take_printable(text);
    return text.empty() ? shown : shown + "...";
}

std::string printable_lines(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const char first = text.front();
        shown += take_printable(text);
        if (first == '\n' || first == '\t') shown.back() = first;
    }
    return shown;
}

std::string replaced(std::string text, const std::string& mark, const std::string& value) {
    for (std::size_t at = 0; (at = text.find(mark, at)) != std::string::npos; at += value.size())
        text.replace(at, mark.size(), value);
    return text;
}

Words words_of(const std::string& command) {
    Words words;
    std::istringstream line{command};
    while (!(line >> std::ws).eof())
        line >> std::quoted(words.emplace_back(), line.peek() == '"' ? '"' : '\'');
    return words;
}

std::string counted(std::int64_t count, std::string_view noun) {
    return std::to_string(count) + " " + std::string{noun} + (count == 1 ? "" : "s");
}

std::string shell_command(std::span<const std::string> words) {
    std::string command;
    for (const std::string& word : words) command += (command.empty() ? "" : " ") + shell_word(word);
    return command;
}

}  // namespace tribeam
