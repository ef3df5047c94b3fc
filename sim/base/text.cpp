#include "base/text.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <iomanip>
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

}  // namespace

std::string_view text_of(std::span<const std::uint8_t> bytes) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    std::string_view text{reinterpret_cast<const char*>(bytes.data()), bytes.size()};
    if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
    return text;
}

std::string_view plain_text_of(const std::string& name, std::span<const std::uint8_t> bytes) {
    const std::string_view text = text_of(bytes);
    if (text.empty()) throw InputError{name, "the file is empty"};
    if (text.find('\0') != std::string_view::npos)
        throw InputError{name, "binary or UTF-16 data; save it as UTF-8"};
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

std::string printable(std::string_view text, std::size_t max_length) {
    std::string shown{text.substr(0, max_length)};
    std::ranges::replace_if(
        shown, [](unsigned char c) { return c < ' ' || c > '~'; }, '?');
    return text.size() > max_length ? shown + "..." : shown;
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
