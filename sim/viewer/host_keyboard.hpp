#pragma once

#include <cstdint>
#include <set>

#include "chips/keyboard.hpp"

namespace tribeam {

// The host's keys as the CPC's. Codes are SDL's key codes.
class HostKeyboard final : public Keyboard {
public:
    void press(std::int32_t code);
    void release(std::int32_t code);
    // Call it once a field, after the events. Even the shortest tap stays down for that field.
    void latch();

    std::uint8_t scan(int line) override { return matrix_.read(line); }

private:
    std::set<std::int32_t> held_;
    std::set<std::int32_t> tapped_;
    KeyMatrix matrix_;
};

}  // namespace tribeam
