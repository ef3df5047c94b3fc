#include "scene/import/formats/word_lines.hpp"

#include <algorithm>
#include <cmath>

#include "base/files.hpp"
#include "base/letter_case.hpp"
#include "base/text.hpp"

namespace tribeam {
namespace {

// The bytes of the blank that the text starts with, or 0.
std::size_t blank_length(std::string_view text) {
    if (static_cast<unsigned char>(text.front()) <= ' ') return 1;
    // Pasted text has no-break spaces. Files that were joined have byte order marks inside.
    for (const std::string_view blank : {"\xC2\xA0", "\xEF\xBB\xBF"}) {
        if (text.starts_with(blank)) return blank.size();
    }
    return 0;
}

std::string_view without_outer_blanks(std::string_view text) {
    while (!text.empty() && blank_length(text) > 0) text.remove_prefix(blank_length(text));
    while (!text.empty() && static_cast<unsigned char>(text.back()) <= ' ') text.remove_suffix(1);
    return text;
}

// In Shift-JIS, which Japanese programs write, the same byte can be the second half of a letter.
bool ends_in_backslash(std::string_view text) {
    return text.ends_with('\\') && (text.size() == 1 || static_cast<unsigned char>(text.end()[-2]) < 0x80);
}

}  // namespace

bool WordLines::next() {
    words_.clear();
    for (bool is_continued = false; !unread_.empty() && (words_.empty() || is_continued);) {
        take_line();
        std::string_view rest = without_outer_blanks(
            line_.substr(0, dialect_ == Dialect::stl ? line_.find("# ") : line_.find('#')));
        is_continued = dialect_ == Dialect::wavefront && ends_in_backslash(rest);
        if (is_continued) rest.remove_suffix(1);
        while (!(rest = without_outer_blanks(rest)).empty()) {
            std::size_t length = 1;
            while (length < rest.size() && blank_length(rest.substr(length)) == 0) ++length;
            words_.push_back(rest.substr(0, length));
            rest.remove_prefix(length);
        }
    }
    return !words_.empty();
}

void WordLines::take_line() {
    if (line_number_++ > 0) unread_.remove_prefix(unread_.starts_with("\r\n") ? 2 : 1);
    line_ = {unread_.begin(), std::ranges::find_if(unread_, [](char c) { return c == '\n' || c == '\r'; })};
    unread_.remove_prefix(line_.size());
}

std::string WordLines::keyword(std::size_t i) const {
    return in_lower_case(std::string{word(i)});
}

std::string_view WordLines::after(std::size_t i) const {
    return i < size() ? without_outer_blanks({std::max(words_[i].end(), line_.begin()), line_.end()}) : "";
}

double WordLines::number(std::size_t i) const {
    if (const std::optional<double> value = parse_number(word(i))) return *value;
    if (i >= size()) throw fault("the line has too few numbers");
    const std::string unsigned_word = keyword(i).substr(word(i).find_first_of("+-") == 0 ? 1 : 0);
    if (unsigned_word.starts_with("nan") || unsigned_word.starts_with("inf")) return NAN;
    // Fortran writes D for E. And an exponent of -400 or so is too small for a double, which makes it 0.
    const std::string spelled = replaced(keyword(i), "d", "e");
    if (const std::optional<double> value = parse_number(spelled)) return *value;
    if (const std::size_t e = spelled.find("e-");
        e != std::string::npos && parse_number(spelled.substr(0, e)) && parse_integer(spelled.substr(e + 2)))
        return 0;
    throw fault(quoted_word(word(i)) + " is not a number");
}

glm::dvec3 WordLines::three_numbers(std::size_t first) const {
    return {number(first), number(first + 1), number(first + 2)};
}

std::size_t WordLines::count(std::size_t i) const {
    const double value = number(i);
    if (!(value >= 0 && value < static_cast<double>(INT64_MAX)) || value != std::floor(value))
        throw fault(quoted_word(word(i)) + " is not a count or an index");
    return static_cast<std::size_t>(value);
}

InputError WordLines::fault(const std::string& cause) const {
    return {file_name_ + ':' + std::to_string(line_number_), cause};
}

std::string model_text(const std::string& file_name, std::span<const std::uint8_t> bytes) {
    std::string text = text_of(bytes);
    text.erase(text.find_last_not_of('\0') + 1);
    return plain_text_of(file_name, text_bytes(text));
}

std::string_view without_comment(std::string_view name) {
    return without_outer_blanks(name.substr(0, std::min(name.find(" #"), name.find("\t#"))));
}

std::string quoted_word(std::string_view word) {
    return '"' + printable(word, 40) + '"';
}

}  // namespace tribeam
