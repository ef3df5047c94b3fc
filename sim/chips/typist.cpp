#include "chips/typist.hpp"

#include <fmt/core.h>

#include <charconv>

#include "base/input_error.hpp"

namespace tribeam {
namespace {

constexpr int scans_down = 2;
constexpr int scans_up = 2;
constexpr int most_repeats = 9999;
constexpr std::size_t most_strokes = 1'000'000;

InputError script_error(std::size_t place, const std::string& cause) {
    return {fmt::format("--type, character {}", place + 1), cause};
}

std::vector<Key> keys_for_character(char character, std::size_t place) {
    if (const std::optional<Key> key = key_shifted_to(character)) return {*key_named("SHIFT"), *key};
    std::string_view name{&character, 1};
    if (character == ' ') name = "SPACE";
    if (character == '\n' || character == '\r') name = "RETURN";
    if (character == '\t') name = "TAB";
    if (const std::optional<Key> key = key_named(name)) return {*key};
    throw script_error(place, "the CPC has no key for it");
}

// "SHIFT+LEFT"
std::vector<Key> keys_for_names(std::string_view names, std::size_t place) {
    std::vector<Key> keys;
    for (std::size_t start = 0, end = 0; end != std::string_view::npos; start = end + 1) {
        end = names.find('+', start);
        const std::string_view name = names.substr(start, end - start);
        const std::optional<Key> key = key_named(name);
        if (!key) throw script_error(place, fmt::format("the CPC has no key named '{:.20}'", name));
        keys.push_back(*key);
    }
    return keys;
}

int repeats(std::string_view digits, std::size_t place) {
    int count = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), count);
    if (error == std::errc{} && end == digits.end() && count >= 0 && count <= most_repeats) return count;
    throw script_error(place, fmt::format("after * comes a count from 0 to {}", most_repeats));
}

}  // namespace

Typist::Typist(std::string_view script) {
    for (std::size_t place = 0; place < script.size(); ++place) {
        if (script.substr(place).starts_with("\r\n")) continue;
        if (script[place] != '{') {
            strokes_.push_back(keys_for_character(script[place], place));
            continue;
        }
        const std::size_t close = script.find('}', place);
        if (close == std::string_view::npos) throw script_error(place, "this { is never closed");
        const std::string_view inside = script.substr(place + 1, close - place - 1);
        const std::size_t star = inside.find('*');
        const int count = star == std::string_view::npos ? 1 : repeats(inside.substr(star + 1), place);
        strokes_.insert(strokes_.end(), count, keys_for_names(inside.substr(0, star), place));
        if (strokes_.size() > most_strokes)
            throw script_error(place, fmt::format("over {} keys", most_strokes));
        place = close;
    }
}

std::uint8_t Typist::scan(int line) {
    // Keys change only between scans, so that SHIFT and its key are always seen together.
    if (lines_read_[line]) end_scan();
    lines_read_[line] = true;

    KeyMatrix matrix;
    if (!strokes_.empty() && scans_ < scans_down) {
        for (const Key key : strokes_.front()) matrix.press(key);
    }
    return matrix.read(line);
}

void Typist::end_scan() {
    if (!strokes_.empty()) {
        const bool counts = scans_ >= scans_down || lines_read_[strokes_.front().back().line];
        if (counts && ++scans_ == scans_down + scans_up) {
            strokes_.pop_front();
            scans_ = 0;
        }
    }
    lines_read_.reset();
}

std::size_t Typist::keys_left() const {
    if (strokes_.empty()) return 0;
    const bool first_seen = scans_ > 0 || lines_read_[strokes_.front().back().line];
    return strokes_.size() - (first_seen ? 1 : 0);
}

}  // namespace tribeam
