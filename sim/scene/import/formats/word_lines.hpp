#pragma once

#include <glm/vec3.hpp>
#include <span>
#include <string>
#include <vector>

#include "base/input_error.hpp"

namespace tribeam {

// Goes through a model's text a line at a time. Lines may end as on any system.
// A # starts a comment. The text must outlast the object.
class WordLines {
public:
    enum class Dialect : std::uint8_t {
        plain,
        wavefront,  // a backslash at the end joins the next line
        stl,        // a # with no space after it belongs to a name, as in "Part #1"
    };

    WordLines(std::string file_name, std::string_view text, Dialect dialect = Dialect::plain)
        : file_name_{std::move(file_name)}, unread_{text}, dialect_{dialect} {}

    // Moves to the next line that has a word. False at the end.
    bool next();

    [[nodiscard]] std::size_t size() const { return words_.size(); }
    // Empty past the last word.
    [[nodiscard]] std::string_view word(std::size_t i) const { return i < size() ? words_[i] : ""; }
    // In lower case.
    [[nodiscard]] std::string keyword(std::size_t i = 0) const;
    // The line after a word, for a name. It keeps its spaces and any #, which names may have.
    [[nodiscard]] std::string_view after(std::size_t i) const;
    // The text after this line's last character, starting with the line's end.
    [[nodiscard]] std::string_view unread() const { return unread_; }

    // These throw InputError if the word is missing or is something else. "nan" and "inf" give NaN.
    [[nodiscard]] double number(std::size_t i) const;
    [[nodiscard]] glm::dvec3 three_numbers(std::size_t first) const;
    [[nodiscard]] std::size_t count(std::size_t i) const;

    // It names the file and the line.
    [[nodiscard]] InputError fault(const std::string& cause) const;
    [[nodiscard]] std::size_t line_number() const { return line_number_; }

private:
    void take_line();

    std::string file_name_;
    std::string_view unread_;
    Dialect dialect_;
    std::string_view line_;
    std::vector<std::string_view> words_;
    std::size_t line_number_ = 0;
};

// As UTF-8, without the zeros that some programs pad a file with. Throws InputError if it is not text.
std::string model_text(const std::string& file_name, std::span<const std::uint8_t> bytes);

// "Red" for "Red # the roof".
std::string_view without_comment(std::string_view name);

// In quotes, and fit for a message.
std::string quoted_word(std::string_view word);

}  // namespace tribeam
