#include "chips/crtc.hpp"

#include <utility>

namespace tribeam {

using enum CrtcType;

void Crtc::write(std::uint8_t value) {
    is_settled_ = false;
    if (s_.index >= s_.r.size()) return;
    value &= register_masks[s_.index];
    if (is(um6845r) && s_.index == 5 && s_.r[5] == 0 && value != 0 && s_.c0 == s_.r[0])
        s_.reload_stuck = true;
    s_.r[s_.index] = value;

    if (is(mc6845) && (s_.index == 4 || s_.index == 9)) {
        const bool matches = !s_.in_hsync && on_frame_last_line();
        // The test at C0=0 still sees a write made in that character. A later one can only set the latch.
        if (s_.c0 == 0) s_.last_line = matches && !s_.matched_in_hsync;
        if (matches && !s_.first_line_lock) s_.last_line = true;
    }
    if (s_.index == 7 && !is_asic(s_.type)) test_r7(true);
}

bool Crtc::step_fully() {
    is_settled_ = s_.c0 > 2 && !s_.was_in_hsync;
    const auto [de_before, history_before] = std::pair{s_.pins.de, s_.de_history};
    const bool line_ends = s_.c0 == s_.r[0];
    const bool matched = is(mc6845) && on_frame_last_line();
    if (is(hd6845s) && s_.c0 <= 2) watch_for_last_line();

    bool frame_begins = false;
    if (line_ends) {
        count_vsync_line();
        frame_begins = end_line();
        s_.c0 = 0;
    } else {
        ++s_.c0;
        s_.pins.ma = (s_.pins.ma + 1) & 0x3fff;
        s_.frozen = false;
        if (s_.c0 == 2) s_.vsync_armed = true;
        if (s_.c0 == 0 && !is(hd6845s)) s_.h_display = true;
    }

    step_hsync(matched);
    if (line_ends) begin_line();
    if (s_.c0 == s_.r[1]) {
        s_.h_display = false;
        save_row_address();
    }
    if (s_.vsync_at_half_line && s_.c0 == s_.r[0] / 2) {
        s_.vsync_at_half_line = false;
        begin_vsync();
    }
    drive_pins(line_ends);
    is_settled_ = is_settled_ && s_.c0 > 2 && !s_.in_hsync && !s_.was_in_hsync && !s_.vsync_at_half_line &&
                  s_.pins.de == de_before && s_.de_history == history_before;
    return frame_begins;
}

bool Crtc::on_row_last_line() const {
    const int last = interlaced_video() && !is(mc6845) ? s_.r[9] / 2 : s_.r[9];
    return is_asic(s_.type) ? s_.c9 >= last : s_.c9 == last;
}

bool Crtc::on_adjust_last_line() const {
    if (is_asic(s_.type)) return s_.c9 + 1 >= s_.r[5];
    if (!is(hd6845s)) return ((s_.c5 + 1) & 0x1f) == s_.r[5];
    // A line too short to disarm the adjust at C0=2 gets one adjust line that R5=0 did not ask for.
    return ((s_.c9 + 1) & 0x1f) == s_.r[5] || (s_.r[5] == 0 && s_.c0 < 2);
}

bool Crtc::frame_ends_with_line() const {
    if (s_.in_interlace_line) return true;
    if (even_interlaced_frame()) return false;
    if (s_.in_adjust) return on_adjust_last_line();
    const bool adjust_follows = is(hd6845s) ? s_.adjust_armed : s_.r[5] != 0;
    return !adjust_follows && (has_last_line_latch() ? s_.last_line : on_frame_last_line());
}

// Type 0 settles a line's fate in its first three characters.
void Crtc::watch_for_last_line() {
    if (s_.c0 == 0) {
        s_.last_line = on_frame_last_line();
        s_.adjust_armed = s_.last_line;
    } else if (s_.c0 == 1) {
        s_.last_line = on_frame_last_line();
        s_.adjust_armed = s_.adjust_armed || s_.last_line;
    } else if (s_.last_line && s_.r[5] == 0) {
        s_.adjust_armed = false;
    }
}

void Crtc::step_hsync(bool matched) {
    const int width = s_.r[3] & 0xf;
    s_.was_in_hsync = s_.in_hsync;
    if (!s_.in_hsync) {
        if (s_.c0 != s_.r[2] || (width == 0 && s_.type <= um6845r)) return;
        s_.in_hsync = true;
        s_.c3l = 0;
        return;
    }
    s_.c3l = (s_.c3l + 1) & 0xf;
    if (s_.c3l != width && !(width == 0 && is(um6845r))) return;
    s_.in_hsync = false;
    s_.matched_in_hsync = matched;
    if (!matched) s_.first_line_lock = false;
}

bool Crtc::end_line() {
    if (r6_alternates()) s_.v_display = false;
    s_.first_line_lock = false;

    if (is(hd6845s) && s_.c0 == 0) {
        if (!s_.frozen && !s_.in_adjust && on_row_last_line()) s_.c4 = (s_.c4 + 1) & 0x7f;
        s_.frozen = true;
    } else if (frame_ends_with_line()) {
        begin_frame();
        return true;
    } else if (s_.in_adjust) {
        s_.in_interlace_line = on_adjust_last_line();
        next_adjust_line();
    } else if (has_last_line_latch() ? s_.last_line || s_.adjust_armed : on_frame_last_line()) {
        begin_adjust();
    } else {
        next_line_of_row();
    }
    return false;
}

void Crtc::next_line_of_row() {
    if (on_row_last_line()) {
        s_.c9 = 0;
        s_.c4 = (s_.c4 + 1) & 0x7f;
    } else {
        s_.c9 = (s_.c9 + 1) & 0x1f;
    }
}

void Crtc::next_adjust_line() {
    if (is(um6845r) || is(mc6845)) {
        s_.c5 = (s_.c5 + 1) & 0x1f;
        next_line_of_row();
    } else {
        s_.c9 = (s_.c9 + 1) & 0x1f;
    }
}

void Crtc::begin_adjust() {
    s_.in_adjust = true;
    s_.in_interlace_line = is(hd6845s) ? !s_.adjust_armed : s_.r[5] == 0;
    s_.c9 = 0;
    s_.c5 = 0;
    if (!is_asic(s_.type)) s_.c4 = (s_.c4 + 1) & 0x7f;
}

void Crtc::begin_frame() {
    s_.c4 = s_.c9 = s_.c5 = 0;
    s_.in_adjust = s_.in_interlace_line = s_.reload_stuck = false;
    s_.v_display = s_.first_line_lock = true;
    s_.frames = (s_.frames + 1) & 0x1f;
    if (is(hd6845s) || is_asic(s_.type)) s_.ma_row = start_address();
}

void Crtc::begin_line() {
    const bool reloads = is(um6845r) && (s_.c4 == 0 || s_.reload_stuck);
    s_.pins.ma = reloads ? start_address() : s_.ma_row;
    if (!(is(mc6845) && s_.in_hsync)) s_.h_display = true;
    if (is(mc6845)) s_.last_line = !s_.in_hsync && !s_.matched_in_hsync && on_frame_last_line();
    test_r7(false);
    s_.vsync_armed = false;
}

void Crtc::save_row_address() {
    const bool half_row = is(mc6845) && interlaced_video() && s_.c9 == s_.r[9] / 2;
    if (is(mc6845) && frame_ends_with_line()) {
        s_.ma_row = start_address();
    } else if (half_row || on_row_last_line()) {
        s_.ma_row = s_.pins.ma;
        s_.reload_stuck = false;
    }
}

int Crtc::vsync_lines() const {
    const int programmed = s_.r[3] >> 4;
    return programmed == 0 || is(um6845r) || is(mc6845) ? 16 : programmed;
}

void Crtc::count_vsync_line() {
    if (!s_.in_vsync) return;
    if (s_.vsync_line_uncounted) {
        s_.vsync_line_uncounted = false;
        return;
    }
    s_.c3h = (s_.c3h + 1) & 0xf;
    if (s_.c3h == vsync_lines() % 16) s_.in_vsync = false;
}

void Crtc::test_r7(bool mid_line) {
    const bool matches = s_.c4 == s_.r[7];
    const bool fires = matches && (is_asic(s_.type) ? s_.c9 == 0 : !s_.r7_matched);
    s_.r7_matched = matches;
    if (!fires || s_.in_vsync || (is(hd6845s) && !s_.vsync_armed)) return;

    if (!mid_line && even_interlaced_frame()) {
        s_.vsync_at_half_line = true;
        return;
    }
    begin_vsync();
    s_.vsync_line_uncounted = mid_line && is(hd6845s);
}

void Crtc::begin_vsync() {
    if (s_.in_vsync) return;
    s_.in_vsync = true;
    s_.c3h = 0;
    s_.vsync_lost = is(mc6845) && (s_.in_hsync || s_.was_in_hsync) && s_.r[2] != 0;
}

// On a frame's first line, R6=0 turns the display off in each character and the new frame turns it on again.
bool Crtc::r6_alternates() const {
    return s_.r[6] == 0 && has_last_line_latch() && s_.c4 == 0 && s_.c9 == 0;
}

void Crtc::drive_pins(bool line_began) {
    const bool alternates = r6_alternates();
    if (s_.c4 == s_.r[6] && !alternates && (line_began || !is_asic(s_.type))) s_.v_display = false;
    if (line_began) s_.status_border = !s_.v_display;

    const bool shown = s_.h_display && s_.v_display && !(is(um6845r) && s_.r[6] == 0);
    const bool odd_byte_hidden = alternates || (s_.c0 == s_.r[0] && has_last_line_latch());
    const int de = shown ? (odd_byte_hidden ? 0b01 : 0b11) : 0;
    const int skew = is(um6845r) || is(mc6845) ? 0 : s_.r[8] >> 4 & 3;
    const int recent = s_.de_history << 2 | de;
    s_.pins.de = recent >> 2 * skew & 3;
    s_.de_history = recent & 0xf;

    s_.pins.ra = s_.c9;
    if (interlaced_video()) {
        const int half = s_.r[9] / 2 + 1;
        const int line = is(mc6845) && s_.c9 >= half ? s_.c9 - half : s_.c9;
        s_.pins.ra = (2 * line + (s_.frames & 1)) & 0x1f;
    }
    s_.pins.hsync = is_asic(s_.type) ? s_.was_in_hsync : s_.in_hsync;
    s_.pins.vsync = s_.in_vsync && !s_.vsync_lost;
}

}  // namespace tribeam
