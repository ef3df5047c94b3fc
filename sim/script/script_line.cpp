#include "script/script_line.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/letter_case.hpp"
#include "base/text.hpp"

namespace tribeam::csl {
namespace {

constexpr std::string_view blanks = " \t";
constexpr std::string_view word_ends = " \t;";
constexpr std::size_t longest_quotation = 30;

// The standard's own examples have a word processor's quotes, and people paste them.
std::string with_plain_punctuation(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, char>, 5> forms{
        {{"\u2018", '\''}, {"\u2019", '\''}, {"\u201c", '"'}, {"\u201d", '"'}, {"\u00a0", ' '}}};
    std::string plain;
    while (!text.empty()) {
        const auto* form =
            std::ranges::find_if(forms, [&](const auto& f) { return text.starts_with(f.first); });
        plain += form == forms.end() ? text.front() : form->second;
        text.remove_prefix(form == forms.end() ? 1 : form->first.size());
    }
    return plain;
}

}  // namespace

InputError Place::error(const std::string& cause) const {
    const std::string claimed = version.empty() ? "" : fmt::format("the script is CSL {}; ", version);
    return {name(), fmt::format("{}: {} ({}tribeam reads CSL 1.1)", printable(instruction, longest_quotation),
                                cause, claimed)};
}

Line::Line(Place place, std::string_view text)
    : place_{std::move(place)}, rest_{with_plain_punctuation(text)} {
    skip(0);
    if (!has_more()) return;
    const std::size_t length = rest_.find_first_of(" \t;'\"", 1);
    place_.instruction = in_lower_case(rest_.substr(0, length));
    skip(length);
}

void Line::skip(std::size_t length) {
    rest_.erase(0, rest_.find_first_not_of(blanks, length));
}

// Only a quote at a word's end closes it, so that 'Ghosts'n'Goblins' is one name.
std::size_t Line::word_length() const {
    if (!is_at_quote()) return std::min(rest_.find_first_of(word_ends), rest_.size());
    for (std::size_t length = 2; length <= rest_.size(); ++length) {
        const bool ends_word = length == rest_.size() || word_ends.find(rest_[length]) != std::string::npos;
        if (ends_word && rest_[length - 1] == rest_.front()) return length;
    }
    throw place_.error("the quote is never closed");
}

std::string Line::word(std::string_view what) {
    if (!has_more()) throw place_.error(fmt::format("it needs {}", what));
    const std::size_t length = word_length();
    std::string text = is_at_quote() ? rest_.substr(1, length - 2) : rest_.substr(0, length);
    skip(length);
    return text;
}

std::string Line::key_text() {
    if (!rest_.starts_with('\'')) throw place_.error("it needs its text in single quotes");
    return word({});
}

std::int64_t Line::number(std::string_view what, std::int64_t least, std::int64_t most) {
    const std::string text = word(what);
    const std::optional<std::int64_t> value = parse_integer(text);
    if (value && *value >= least && *value <= most) return *value;
    throw place_.error(fmt::format("it needs {} from {} to {}, not '{}'", what, least, most,
                                   printable(text, longest_quotation)));
}

int Line::choice(std::initializer_list<std::string_view> words) {
    int index = 0;
    for (const std::string_view wanted : words) {
        if (takes(wanted)) return index;
        ++index;
    }
    const std::string choices = fmt::format("one of {}", fmt::join(words, ", "));
    throw place_.error(
        fmt::format("it needs {}, not '{}'", choices, printable(word(choices), longest_quotation)));
}

bool Line::takes(std::string_view word) {
    if (!has_more() || in_lower_case(rest_.substr(0, word_length())) != in_lower_case(std::string{word}))
        return false;
    skip(word.size());
    return true;
}

void Line::end() const {
    if (has_more()) throw place_.error(fmt::format("'{}' is too much", printable(rest_, longest_quotation)));
}

}  // namespace tribeam::csl
