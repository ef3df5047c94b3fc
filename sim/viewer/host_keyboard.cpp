#include "viewer/host_keyboard.hpp"

#include <SDL_keycode.h>

#include <map>
#include <string>

#include "viewer/pasted_text.hpp"

namespace tribeam {

std::optional<Key> HostKeyboard::cpc_key(SDL_Keycode code) const {
    static const std::map<SDL_Keycode, std::string_view> joystick{
        {SDLK_UP, "JOYUP"},   {SDLK_DOWN, "JOYDOWN"}, {SDLK_LEFT, "JOYLEFT"}, {SDLK_RIGHT, "JOYRIGHT"},
        {SDLK_LCTRL, "FIRE"}, {SDLK_RCTRL, "FIRE"},   {SDLK_LALT, "FIRE2"},
    };
    static const std::map<SDL_Keycode, std::string_view> names{
        {SDLK_UP, "UP"},         {SDLK_DOWN, "DOWN"},     {SDLK_LEFT, "LEFT"},
        {SDLK_RIGHT, "RIGHT"},   {SDLK_RETURN, "RETURN"}, {SDLK_KP_ENTER, "ENTER"},
        {SDLK_SPACE, "SPACE"},   {SDLK_TAB, "TAB"},       {SDLK_ESCAPE, "ESC"},
        {SDLK_BACKSPACE, "DEL"}, {SDLK_DELETE, "CLR"},    {SDLK_CAPSLOCK, "CAPSLOCK"},
        {SDLK_LSHIFT, "SHIFT"},  {SDLK_RSHIFT, "SHIFT"},  {SDLK_LCTRL, "CTRL"},
        {SDLK_RCTRL, "CTRL"},    {SDLK_LALT, "COPY"},     {SDLK_EQUALS, "^"},
        {SDLK_QUOTE, ":"},       {SDLK_BACKQUOTE, "@"},   {SDLK_KP_0, "F0"},
        {SDLK_KP_1, "F1"},       {SDLK_KP_2, "F2"},       {SDLK_KP_3, "F3"},
        {SDLK_KP_4, "F4"},       {SDLK_KP_5, "F5"},       {SDLK_KP_6, "F6"},
        {SDLK_KP_7, "F7"},       {SDLK_KP_8, "F8"},       {SDLK_KP_9, "F9"},
        {SDLK_KP_PERIOD, "F."},
    };
    if (keys_are_joystick && joystick.contains(code)) return key_named(joystick.at(code));
    if (const auto named = names.find(code); named != names.end()) return key_named(named->second);
    // The code of any other key with a character is that character.
    return code > ' ' && code < 0x7f ? key_named(std::string(1, static_cast<char>(code))) : std::nullopt;
}

void HostKeyboard::press(std::int32_t code) {
    if (held_.insert(code).second) pasted_ = Typist{""};
    tapped_[code] = 0;
}

void HostKeyboard::release(std::int32_t code) {
    held_.erase(code);
}

void HostKeyboard::latch(const KeyMatrix& joysticks) {
    constexpr int longest_tap = 25;
    std::erase_if(tapped_, [&](const auto& tap) {
        const std::optional<Key> key = cpc_key(tap.first);
        return !key || (tap.second > 0 && lines_read_[key->line]) || tap.second == longest_tap;
    });
    lines_read_.reset();
    std::set<SDL_Keycode> down = held_;
    for (auto& [code, fields] : tapped_) {
        down.insert(code);
        ++fields;
    }
    matrix_ = joysticks;
    for (const SDL_Keycode code : down) {
        if (const std::optional<Key> key = cpc_key(code)) matrix_.press(*key);
    }
}

void HostKeyboard::paste(std::string_view text) {
    // The firmware takes a key for down until two scans have missed it. The shortcut's SHIFT gets those
    // scans.
    pasted_ = Typist{"{SHIFT}" + script_for_text(text)};
}

std::uint8_t HostKeyboard::scan(int line) {
    lines_read_[line] = true;
    const bool hands_are_off = held_.empty() && tapped_.empty();
    return matrix_.read(line) & (hands_are_off ? pasted_.scan(line) : 0xff);
}

}  // namespace tribeam
