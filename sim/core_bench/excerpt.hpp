#pragma once

#include <vector>

#include "base/files.hpp"
#include "chips/video_model.hpp"

namespace tribeam {

// One I/O cycle or acknowledge of the Z80's, by the microsecond in which /IORQ falls.
struct Access {
    std::int64_t time = 0;
    PortPins pins;

    // As OUT (C),r and OUTI make them.
    static Access late_write(std::int64_t time, std::uint8_t address, std::uint8_t data) {
        return {time, {.iorq = ticks_from(2), .address = address, .data = data}};
    }
    static Access early_write(std::int64_t time, std::uint8_t address, std::uint8_t data) {
        return {time, {.iorq = ticks_from(14), .address = address, .data = data}};
    }

    // READY holds most cycles over into the next microsecond. BusClock has their ends.
    [[nodiscard]] bool is_held() const { return has_last_tick(pins.iorq); }
    [[nodiscard]] std::int64_t served() const { return time + (is_held() ? 1 : 0); }
    [[nodiscard]] PortPins held_pins() const {
        PortPins held = pins;
        held.iorq = ~ticks_from(pins.m1 ? 6 : 8);
        return held;
    }
    [[nodiscard]] bool is_late() const { return (pins.iorq & 1 << 5) != 0; }

    [[nodiscard]] bool selects_register() const { return !pins.m1 && (pins.address & 0x43) == 0; }
    [[nodiscard]] bool writes_register() const { return !pins.m1 && (pins.address & 0x43) == 1; }
};

// In order of time.
using Accesses = std::vector<Access>;

// Calls step(time, pins) for each microsecond from one time to another, until it returns false.
void play(const Accesses& accesses, std::int64_t from, std::int64_t to, auto step) {
    auto next = std::ranges::lower_bound(accesses, from, {}, &Access::served);
    for (std::int64_t time = from; time < to; ++time) {
        PortPins pins;
        if (next != accesses.end() && time >= next->time) {
            pins = time == next->time ? next->pins : next->held_pins();
            if (time == next->served()) ++next;
        }
        if (!step(time, pins)) return;
    }
}

// All that the video chips were given for a while, up to a difference.
struct Excerpt {
    VideoState start;
    Accesses accesses;  // timed from the start
    std::int64_t difference_time = 0;
    Bytes ram{};  // the base 64 KB

    [[nodiscard]] VideoRam video_ram() const { return VideoRam{ram}; }
};

}  // namespace tribeam
