#pragma once

#include "chips/video_model.hpp"

namespace tribeam {

// One microsecond of the models, with the words in which rules are stated.
struct VideoEvent {
    const CrtcState& was;
    const CrtcState& now;
    const GateArrayState& array_was;
    const GateArrayState& array_now;
    const PortPins& port;

    [[nodiscard]] int r(int index) const { return now.r[index]; }
    [[nodiscard]] int width() const { return r(3) & 15; }
    [[nodiscard]] bool wrote(int index) const { return was.r[index] != now.r[index]; }
    [[nodiscard]] bool wrote_any() const {
        return port.iorq != 0 && (was.r != now.r || array_was.inks != array_now.inks ||
                                  array_was.interrupt_lines > array_now.interrupt_lines);
    }
    // The cycle of OUT (C),r starts between tick 0 and tick 5.
    [[nodiscard]] bool is_late() const { return (port.iorq & 0x21) == 0x20; }
    [[nodiscard]] bool wrote_early(int index) const { return wrote(index) && !is_late(); }
    [[nodiscard]] bool wrote_late(int index) const { return wrote(index) && is_late(); }
    [[nodiscard]] bool is_interlaced_video() const { return (r(8) & 3) == 3; }
    [[nodiscard]] bool interlaced_video_began() const { return is_interlaced_video() && (was.r[8] & 3) != 3; }
    [[nodiscard]] bool interlaced_video_ended() const {
        return !is_interlaced_video() && (was.r[8] & 3) == 3;
    }
    [[nodiscard]] bool was_even() const { return was.frames % 2 == 0; }
    [[nodiscard]] bool was_row_end() const { return was.c9 == was.r[9]; }
    [[nodiscard]] bool is_rfd() const { return wrote(5) && was.r[5] == 0 && line_ended(); }
    [[nodiscard]] bool reads_status(int number) const { return reads(0xbf) && was.index % 8 == 1 + number; }
    [[nodiscard]] bool line_ended() const { return was.c0 == r(0); }
    [[nodiscard]] bool frame_began() const {
        return line_ended() && now.c4 == 0 && now.c9 < 2 && now.c5 == 0 && !now.in_adjust &&
               (was.frames != now.frames || was.last_line || was.in_adjust) && !now.frozen;
    }
    [[nodiscard]] bool was_last_line() const {
        return was.c4 == was.r[4] && was.c9 == was.r[9] && !was.in_adjust;
    }
    [[nodiscard]] bool hsync_ended() const { return was.in_hsync && !now.in_hsync; }
    [[nodiscard]] bool vsync_began() const { return !was.in_vsync && now.in_vsync; }
    [[nodiscard]] bool vsync_ended() const { return was.in_vsync && !now.in_vsync; }
    [[nodiscard]] bool is_shown() const { return now.h_display && now.v_display; }
    [[nodiscard]] bool counted_line() const {
        return array_was.hsync_characters > 0 && array_now.hsync_characters == 0;
    }
    [[nodiscard]] bool reads(int address) const {
        return port.ends_crtc_read() && (port.address & 3) == (address & 3);
    }
    [[nodiscard]] int data_read() const { return Crtc{was}.read(); }
    [[nodiscard]] bool acknowledges() const {
        return array_was.interrupt && !array_now.interrupt && array_now.interrupt_lines != 0;
    }
    [[nodiscard]] bool shows_mode(int mode) const {
        return array_now.mode == mode && array_now.pipeline.de != 0 && !now.in_hsync;
    }
};

}  // namespace tribeam
