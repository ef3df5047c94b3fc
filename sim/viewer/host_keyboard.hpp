#pragma once

#include <bitset>
#include <cstdint>
#include <map>
#include <set>

#include "chips/typist.hpp"

namespace tribeam {

// The host's keys as the CPC's. Codes are SDL's key codes.
class HostKeyboard final : public Keyboard {
public:
    void press(std::int32_t code);
    void release(std::int32_t code);
    // Call it once a field, after the events. Even the shortest tap stays down for that field, and then until
    // the program has read its line, for up to half a second.
    void latch(const KeyMatrix& joysticks = {});

    // Types the text once the host's keys are up. The next key that is pressed ends it. Throws InputError.
    void paste(std::string_view text);
    [[nodiscard]] bool is_pasting() const { return !pasted_.has_finished(); }

    std::uint8_t scan(int line) override;

    bool keys_are_joystick = false;  // the cursor keys, Ctrl and Alt

private:
    [[nodiscard]] std::optional<Key> cpc_key(std::int32_t code) const;

    std::set<std::int32_t> held_;
    std::map<std::int32_t, int> tapped_;  // and for how many fields each has been down
    std::bitset<KeyMatrix::lines> lines_read_;
    KeyMatrix matrix_;
    Typist pasted_{""};
};

}  // namespace tribeam
