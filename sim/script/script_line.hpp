#pragma once

#include <initializer_list>
#include <utility>

#include "script/script.hpp"

namespace tribeam::csl {

// One line of a script, taken word by word. Everything here throws InputError.
class Line {
public:
    Line(Place place, std::string_view text);

    // Its instruction is in lower case, and is empty for a comment or a blank line.
    [[nodiscard]] const Place& place() const { return place_; }
    [[nodiscard]] bool has_more() const { return !rest_.empty() && rest_.front() != ';'; }
    [[nodiscard]] bool is_at_quote() const { return rest_.starts_with('\'') || rest_.starts_with('"'); }

    // In quotes, or else up to the next space. `what` is for the message if there is none.
    std::string word(std::string_view what);
    // It must be in single quotes, since BASIC's double ones may be inside.
    std::string key_text();
    std::int64_t number(std::string_view what, std::int64_t least, std::int64_t most);
    // In any letter case. Returns its index.
    int choice(std::initializer_list<std::string_view> words);
    // Takes the next word only if it is this one, in any letter case.
    bool takes(std::string_view word);
    void end() const;

private:
    [[nodiscard]] std::size_t word_length() const;
    void skip(std::size_t length);

    Place place_;
    std::string rest_;
};

}  // namespace tribeam::csl
