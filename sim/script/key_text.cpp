#include "script/key_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/letter_case.hpp"
#include "base/text.hpp"

namespace tribeam::csl {
namespace {

std::optional<Key> key_coded(const std::string& code) {
    static const std::map<std::string, std::string_view> names{
        {"ESC", "ESC"},  {"TAB", "TAB"},   {"CAP", "CAPSLOCK"}, {"SHI", "SHIFT"},  {"CTR", "CTRL"},
        {"COP", "COPY"}, {"CLR", "CLR"},   {"DEL", "DEL"},      {"RET", "RETURN"}, {"ENT", "ENTER"},
        {"ARL", "LEFT"}, {"ARR", "RIGHT"}, {"ARU", "UP"},       {"ARD", "DOWN"}};
    if (const auto name = names.find(code); name != names.end()) return key_named(name->second);
    return code.starts_with("FN") ? key_named("F" + code.substr(2)) : std::nullopt;
}

bool is_down(const KeyMatrix& keys, Key key) {
    return (keys.read(key.line) >> key.bit & 1) == 0;
}

}  // namespace

// Long enough for any scan to see the key, and too short for it to repeat.
KeyDelays KeyDelays::with_pauses(Microseconds between, Microseconds after_return) {
    return {.down = std::clamp(between, 2 * field_time, 5 * field_time),
            .between = between,
            .after_return = after_return};
}

void KeyWriter::add_plain(std::string_view text) {
    while (!text.empty()) {
        if (text.starts_with("\r\n")) text.remove_prefix(1);
        take_character(text);
        end_stroke();
    }
}

void KeyWriter::add_coded(std::string_view text, const Place& place) {
    bool is_in_group = false;
    while (!text.empty()) {
        if (text.front() == (is_in_group ? '}' : '{')) {
            is_in_group = !is_in_group;
            text.remove_prefix(1);
        } else if (text.starts_with("\\(")) {
            take_code(text, place);
        } else {
            take_character(text);
        }
        if (!is_in_group) end_stroke();
    }
    if (is_in_group) throw place.error("a { is never closed; the character itself is \\({)");
}

void KeyWriter::take_character(std::string_view& text) {
    constexpr std::string_view pound = "\u00a3";
    if (text.starts_with(pound)) {
        held_.insert(held_.end(), {*key_named("SHIFT"), *key_named("^")});
        return text.remove_prefix(pound.size());
    }
    std::string_view name = text.substr(0, 1);
    text.remove_prefix(1);
    if (const std::optional<Key> key = key_shifted_to(name.front())) {
        held_.insert(held_.end(), {*key_named("SHIFT"), *key});
        return;
    }
    if (name == " ") name = "SPACE";
    if (name == "\t") name = "TAB";
    if (name == "\r" || name == "\n") name = "RETURN";
    if (const std::optional<Key> key = key_named(name)) return held_.push_back(*key);
    has_skipped_ = true;
}

void KeyWriter::take_code(std::string_view& text, const Place& place) {
    const std::size_t close = text.find(')', 3);
    if (close == std::string_view::npos) throw place.error("a \\( is never closed");
    std::string_view inside = text.substr(2, close - 2);
    text.remove_prefix(close + 1);
    if (inside.size() == 1) return take_character(inside);

    const std::string code = in_upper_case(std::string{inside});
    if (code == "KOF") {
        if (!strokes_.empty()) strokes_.back().then_up = {};
        return;
    }
    const std::optional<Key> key = key_coded(code);
    if (!key) throw place.error(fmt::format("no key has the code \\({})", printable(inside, 20)));
    held_.push_back(*key);
}

void KeyWriter::end_stroke() {
    if (held_.empty()) return;
    Stroke stroke{{}, delays_.down, delays_.between};
    for (const Key key : held_) stroke.keys.press(key);
    if (is_down(stroke.keys, *key_named("RETURN"))) stroke.then_up = delays_.after_return;
    // With no pause at all, the script means the key to stay down.
    if (!strokes_.empty() && strokes_.back().then_up > Microseconds{} &&
        is_down(strokes_.back().keys, held_.back()))
        strokes_.back().then_up = std::max(strokes_.back().then_up, delays_.before_same_key);
    strokes_.push_back(stroke);
    held_.clear();
}

}  // namespace tribeam::csl
