#pragma once

#include "chips/video_model.hpp"

namespace tribeam {

// What the video chips' neighbours read from their pins in one microsecond.
struct Reading {
    // A real CRTC's syncs have moved by the end of this tick, unless a write moves them later.
    static constexpr int sync_tick = 4;
    // The Z80 takes the data of an IN as this tick ends.
    static constexpr int data_tick = 7;
    // The Gate Array latches a character's even byte as this tick ends, and its odd byte as the last does.
    static constexpr int even_byte_tick = 10;

    std::uint16_t ma = 0;
    std::uint8_t ra = 0;
    std::uint8_t de = 0;  // bit 0 with the even byte, bit 1 with the odd
    TickMask hsync = 0;
    TickMask vsync = 0;
    std::uint8_t data = 0xff;

    VideoSignal signal;
    ClockPins clocks;
    bool interrupt = false;  // as the microsecond ends
    int interrupt_tick = 0;  // at which it rose, if it did

    static Reading of(const CrtcPins& pins, std::uint8_t data) {
        const auto held = [](bool level) { return level ? every_tick : TickMask{}; };
        return {pins.ma, pins.ra, pins.de, held(pins.hsync), held(pins.vsync), data, {}, {}};
    }
    [[nodiscard]] CrtcPins crtc_pins() const {
        return {ma, ra, de, has_last_tick(hsync), has_last_tick(vsync)};
    }
};

}  // namespace tribeam
