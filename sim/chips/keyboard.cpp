#include "chips/keyboard.hpp"

#include <algorithm>
#include <cctype>

namespace tribeam {
namespace {

constexpr std::array<std::array<std::string_view, 8>, KeyMatrix::lines> names{{
    {"UP", "RIGHT", "DOWN", "F9", "F6", "F3", "ENTER", "F."},
    {"LEFT", "COPY", "F7", "F8", "F5", "F1", "F2", "F0"},
    {"CLR", "[", "RETURN", "]", "F4", "SHIFT", "\\", "CTRL"},
    {"^", "-", "@", "P", ";", ":", "/", "."},
    {"0", "9", "O", "I", "L", "K", "M", ","},
    {"8", "7", "U", "Y", "H", "J", "N", "SPACE"},
    {"6", "5", "R", "T", "G", "F", "B", "V"},
    {"4", "3", "E", "W", "S", "D", "C", "X"},
    {"1", "2", "ESC", "Q", "TAB", "A", "CAPSLOCK", "Z"},
    {"JOYUP", "JOYDOWN", "JOYLEFT", "JOYRIGHT", "FIRE", "FIRE2", "FIRE3", "DEL"},
}};

}  // namespace

std::optional<Key> key_named(std::string_view name) {
    const auto upper = [](unsigned char c) { return std::toupper(c); };
    for (int line = 0; line < KeyMatrix::lines; ++line) {
        for (int bit = 0; bit < 8; ++bit) {
            if (std::ranges::equal(names[line][bit], name, {}, upper, upper)) return Key{line, bit};
        }
    }
    return std::nullopt;
}

std::optional<Key> key_shifted_to(char character) {
    constexpr std::string_view shifted = "ABCDEFGHIJKLMNOPQRSTUVWXYZ!\"#$%&'()_=|{}+*<>?`";
    constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyz1234567890-@[];:,./\\";
    static_assert(shifted.size() == plain.size());
    const std::size_t place = shifted.find(character);
    return place == std::string_view::npos ? std::nullopt : key_named(plain.substr(place, 1));
}

}  // namespace tribeam
