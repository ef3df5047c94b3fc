#include "chips/crtc.hpp"

#include <algorithm>
#include <utility>

namespace tribeam {

using enum CrtcType;

[[gnu::noinline, gnu::flatten]] void Crtc::write(std::uint8_t value, Arrival arrival) {
    if (s_.index >= s_.r.size()) return;
    const std::uint8_t replaced = std::exchange(s_.r[s_.index], value & register_masks[s_.index]);
    if (!write_would_show()) return;
    quiet_steps_ = 0;
    write_ = {s_.index, replaced, arrival};

    if (s_.index == 2 || s_.index == 3) revise_hsync();
    // An ASIC's pins for this character are already latched (14.6.2, 16.4.4, 17.5.2, 18.2.4).
    if (is_asic(s_.type)) return;

    if (is(mc6845) && (s_.index == 4 || s_.index == 9)) retest_mc6845_last_line();
    if (interlaced_video() != is_interlaced_video(before_write(8))) switch_interlaced_video();
    if (s_.index == 6) test_r6(s_.c4 == before_write(6), false);
    if (s_.index == 7) test_r7(false, parity());
    s_.pins.hsync = s_.in_hsync;
    // 16.2.1: only type 0 keeps a written VSYNC for the next character.
    if (!is(hd6845s)) s_.pins.vsync = s_.in_vsync && !s_.vsync_lost;
    drive_picture_pins();
}

[[gnu::noinline, gnu::flatten]] bool Crtc::step_fully() {
    const bool line_ends = s_.c0 == s_.r[0];
    const int c4_before = s_.c4;

    // 19.2.4: the skew counts whole characters, so it makes a whole one of the border before C0=0.
    const int de_to_skew = line_ends && is_type_0_or_2() ? 0 : unskewed_de();
    s_.de_history = (s_.de_history << 2 | de_to_skew) & 0xf;
    if (at_r1()) pass_r1();
    if (is(hd6845s)) end_hd6845s_character();
    if (is(um6845r)) end_um6845r_character();
    if (is(mc6845)) end_mc6845_character();

    const int parity_before = parity();
    bool frame_begins = false;
    if (line_ends) {
        count_vsync_line();
        frame_begins = end_line();
        if (frame_begins) begin_frame();
        s_.c0 = 0;
    } else {
        ++s_.c0;
        s_.pins.ma = (s_.pins.ma + 1) & 0x3fff;
        s_.frozen = false;
        // 17.1: on type 0 at least, a C0 that overflows does not end the border.
        if (s_.c0 == 0 && !is(hd6845s)) s_.h_display = true;
    }
    write_ = {};

    s_.was_in_hsync = s_.in_hsync;
    s_.c3l = s_.was_in_hsync ? (s_.c3l + 1) & 0xf : 0;
    s_.in_hsync = hsync_is_due();
    s_.pins.hsync = is_asic(s_.type) ? s_.was_in_hsync : s_.in_hsync;

    if (line_ends) begin_line(frame_begins);
    test_r6(c4_before == s_.r[6], line_ends);
    drive_picture_pins();

    if (is(hd6845s) && s_.c0 == 2) s_.vsync_armed = true;
    if (is(hd6845s) && s_.c4 != c4_before) s_.r7_matched = false;
    // 19.7.3: an ASIC decides on its VSYNC before the parity turns.
    if (line_ends || (is(hd6845s) && s_.c0 == 2))
        test_r7(line_ends, is_asic(s_.type) ? parity_before : parity());
    if (s_.vsync_at_half_line) release_waiting_vsync();
    if (line_ends) s_.vsync_armed = false;
    s_.pins.vsync = s_.in_vsync && !s_.vsync_lost;

    quiet_steps_ = count_quiet_steps();
    return frame_begins;
}

// Up to the character before the next one that meets a register.
int Crtc::count_quiet_steps() const {
    if (s_.c0 <= 2 || s_.c0 >= s_.r[0] || s_.c0 == s_.r[1] || s_.in_hsync != s_.was_in_hsync ||
        s_.vsync_at_half_line || s_.de_history != unskewed_de() * 0b0101)
        return 0;
    int steps = s_.r[0] - s_.c0;
    if (s_.r[1] > s_.c0) steps = std::min(steps, s_.r[1] - s_.c0);
    if (s_.r[2] > s_.c0) steps = std::min(steps, s_.r[2] - s_.c0);
    if (s_.in_hsync) steps = std::min(steps, (hsync_width() > s_.c3l ? hsync_width() : 16) - s_.c3l);
    return steps - 1;
}

// 14.5: a width of 0 means none on types 0 and 1, and 16 on the others.
bool Crtc::hsync_is_asked_for() const {
    return s_.c0 == s_.r[2] && (hsync_width() != 0 || s_.type > um6845r);
}

bool Crtc::hsync_is_due() const {
    if (!s_.was_in_hsync) return hsync_is_asked_for();
    // 14.4.2: type 1 minds a width of 0 all through.
    if (is(um6845r) && hsync_width() == 0) return false;
    // 15.3.1: C0=R2 just as it should end keeps it high, and C3l runs on.
    return s_.c3l != hsync_width() || (hsync_is_asked_for() && !is(hd6845s));
}

void Crtc::revise_hsync() {
    // 15.3.3: on type 0 a new width starts the HSYNC that the last one's end has swallowed.
    const bool restarts = write_.index == 3 && s_.c3l != hsync_width();
    if (write_.arrival == Arrival::late && !s_.in_hsync) {
        // 14.6.1
        s_.in_hsync = hsync_is_asked_for() && (!is(hd6845s) || !s_.was_in_hsync || restarts);
    } else if (write_.arrival == Arrival::early || write_.index == 3) {
        // 14.4.4. A late R2 cannot take back what has begun.
        s_.in_hsync = hsync_is_due();
    }
}

}  // namespace tribeam
