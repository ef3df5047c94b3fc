#pragma once

#include <bitset>
#include <cstdint>
#include <map>
#include <set>

#include "chips/keyboard.hpp"

namespace tribeam {

// The host's keys as the CPC's. Codes are SDL's key codes.
class HostKeyboard final : public Keyboard {
public:
    void press(std::int32_t code);
    void release(std::int32_t code);
    // Call it once a field, after the events. Even the shortest tap stays down for that field, and then until
    // the program has read its line, for up to half a second.
    void latch();

    std::uint8_t scan(int line) override {
        lines_read_[line] = true;
        return matrix_.read(line);
    }

private:
    std::set<std::int32_t> held_;
    std::map<std::int32_t, int> tapped_;  // and for how many fields each has been down
    std::bitset<KeyMatrix::lines> lines_read_;
    KeyMatrix matrix_;
};

}  // namespace tribeam
