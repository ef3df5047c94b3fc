// How each type counts lines and rows, and how it finds the end of a frame.

#include "chips/crtc.hpp"

namespace tribeam {

using enum CrtcType;

// 19.5.2: type 0's rows take turns with the odd line out.
int Crtc::line_parity(int r9) const {
    return parity() ^ (s_.c4 & r9 & 1);
}

bool Crtc::ends_row(int r9) const {
    // 10.3.4.1, 19.8.4
    if (is_asic(s_.type)) return s_.c9 >= r9;
    if (is(hd6845s)) {
        // 19.8.1: R8 changes the limit at once, and RA only from the next line.
        return s_.pins.ra == (interlaced_video() ? (r9 + (line_parity(r9) ^ (r9 & 1))) & 0x1f : r9);
    }
    // 19.8.2
    if (is(um6845r) && interlaced_video()) return ((s_.c9 + 1 - (r9 & 1)) & 0x1e) == (r9 & 0x1e);
    return s_.c9 == r9;
}

// 19.6: types 0 and 2 go by the parity that the next frame will have.
bool Crtc::interlace_line_is_due() const {
    return interlaced() && (is_type_0_or_2() ? (parity() != 0) != s_.r6_met : parity() == 0);
}

bool Crtc::end_line() {
    // Another emulator's snapshot may have left a count here.
    if (!s_.in_adjust) s_.c5 = 0;
    switch (s_.type) {
    case hd6845s: return end_hd6845s_line();
    case um6845r: return end_um6845r_line();
    case mc6845: return end_mc6845_line();
    default: return end_asic_line();
    }
}

// An ordinary line of any type but 0 (19.8.2 to 19.8.4).
void Crtc::count_line() {
    const bool counts_in_twos = interlaced_video() && !is(mc6845);
    if (on_row_last_line()) {
        const bool has_odd_height = ((s_.r[9] & 1) != 0) == is_asic(s_.type);
        s_.c9 = counts_in_twos ? (s_.c9 ^ (has_odd_height ? 1 : 0)) & 1 : 0;
        s_.c9_ivm = 0;
        step_c4();
        return;
    }
    if (is(mc6845)) s_.c9_ivm = s_.c9 == s_.r[9] / 2 ? 0 : (s_.c9_ivm + 1) & 0x1f;
    step_c9(counts_in_twos ? 2 : 1);
}

void Crtc::begin_frame() {
    // 19.5
    s_.frames = is_type_0_or_2() ? s_.frames ^ (s_.r6_met ? 1 : 0) : (s_.frames + 1) & 0x1f;
    s_.c4 = s_.c9_ivm = 0;
    s_.c9 = interlaced_video() && !is_type_0_or_2() ? parity() : 0;
    // 11.3.2: type 1's adjust outlasts a frame that R4 has ended.
    s_.in_adjust = is(um6845r) && s_.in_adjust;
    if (!s_.in_adjust) s_.c5 = 0;
    s_.in_interlace_line = s_.last_line = s_.adjust_armed = s_.r6_met = s_.saves_fail = false;
    s_.v_display = true;
    s_.first_line_lock = is(mc6845);
}

// 13.2.1: type 0 settles a line's fate in its first three characters.
void Crtc::end_hd6845s_character() {
    if (s_.c0 > 2 || s_.frozen) return;
    if (s_.in_adjust) {
        // 11.3.1
        s_.last_line = ((s_.c9 + 1) & 0x1f) == s_.r[5];
    } else if (s_.adjust_armed && !s_.last_line) {
        // 10.3.1.2: nothing calls off an adjust that has outlived its last line.
    } else if (s_.c0 < 2) {
        s_.last_line = on_frame_last_line();
        s_.adjust_armed = s_.adjust_armed || s_.last_line;
    } else if (s_.r[5] == 0) {
        s_.adjust_armed = false;
    }

    // 13.7.2: C4 has seen a line's end that C0 and C9 have not.
    const bool half_ends = s_.c0 == 1 && before_write(0) == 1 && s_.r[0] != 1;
    if (half_ends && !s_.in_adjust && on_row_last_line()) step_c4_alone();
}

void Crtc::step_c4_alone() {
    step_c4();
    s_.in_adjust = s_.adjust_armed;
    s_.last_line = s_.adjust_armed = false;
}

bool Crtc::end_hd6845s_line() {
    if (s_.c0 == 0) {
        // 13.2.4, 13.2.6: C9 is frozen, and C4 takes the step that was due.
        if (!s_.frozen && !s_.in_adjust && on_row_last_line()) step_c4_alone();
        s_.frozen = true;
        return false;
    }
    if (s_.in_interlace_line) return true;

    // 10.3.1.2: R9 moved off C9 in this character is too late for C4, and in time for C9.
    const bool row_ends = on_row_last_line();
    const bool c4_steps = row_ends || ends_row(before_write(9));
    if (!s_.in_adjust && s_.last_line && !s_.adjust_armed) {
        if (!interlace_line_is_due()) return true;
        step_c4();
        s_.c9 = 0;
        s_.in_adjust = s_.in_interlace_line = true;
        return false;
    }
    if (!s_.in_adjust) {
        // 11.2.2: C9 goes by R9 until C4 has left R4, and then by R5.
        const bool goes_by_r9 = !s_.adjust_armed || s_.c4 == s_.r[4];
        s_.in_adjust = s_.adjust_armed && (c4_steps || !goes_by_r9);
        s_.last_line = false;
        if (goes_by_r9 && c4_steps) step_c4();
        // 13.2.5: a line too short to disarm the adjust gets one line that R5=0 did not ask for.
        if (s_.in_adjust) s_.adjust_armed = goes_by_r9 && row_ends && s_.c0 == 1 && s_.r[5] == 0;
        if (goes_by_r9 && row_ends) {
            s_.c9 = 0;
            return false;
        }
    }
    step_c9();
    if (!s_.in_adjust || !(s_.last_line || s_.adjust_armed || s_.c9 == s_.r[5])) return false;
    s_.in_interlace_line = interlace_line_is_due();
    return !s_.in_interlace_line;
}

// 19.5.3 for type 1, in the write's own character; 19.6.3 for type 2.
void Crtc::switch_interlaced_video() {
    if (is(um6845r)) s_.c9 ^= s_.c4 & ~s_.r[9] & 1;
    if (is(mc6845) && interlaced_video() && on_first_line() && parity() != 0) s_.in_interlace_line = true;
}

void Crtc::end_um6845r_character() {
    // 19.5.3: the second step of a switch.
    if (interlaced_video() != is_interlaced_video(before_write(8))) {
        const int row_turn = s_.c4 & ~s_.r[9] & 1;
        if (interlaced_video() && parity() == 0) s_.c9 = (s_.c9 & ~1) | row_turn;
        s_.frames = (s_.frames & ~1) | ((s_.c9 & 1) ^ (interlaced_video() ? row_turn : 0));
    }
    // 13.7.1.2
    const bool end_is_put_off = s_.c0 == before_write(0) && s_.c0 != s_.r[0];
    if (end_is_put_off && s_.r[5] == 0 && on_frame_last_line()) s_.last_line = true;
}

bool Crtc::end_um6845r_line() {
    end_um6845r_line_of_addresses();
    s_.last_line = false;

    const bool is_last = on_frame_last_line();
    bool rows_end = s_.in_interlace_line;
    if (s_.in_adjust) {
        s_.c5 = (s_.c5 + 1) & 0x1f;
        rows_end = rows_end || (s_.r[5] != 0 && s_.c5 == s_.r[5]);
        // Shaker finds that a last line within the adjust starts its count again.
        if (is_last && !rows_end) s_.c5 = 0;
        // 11.3.2: R5=0 ends no adjust, but it lets R4 start a frame.
        if (s_.r[5] == 0 && is_last && !s_.in_interlace_line) return true;
    } else {
        // 11.2.4: R4 or R9 written in this character is too late to put off an adjust.
        const bool was_last = s_.c4 == before_write(4) && ends_row(before_write(9));
        s_.in_adjust = s_.r[5] != 0 && (is_last || was_last);
        rows_end = s_.r[5] == 0 && is_last;
    }
    if (rows_end) {
        s_.in_adjust = s_.in_interlace_line = !s_.in_interlace_line && interlace_line_is_due();
        if (!s_.in_adjust) return true;
    }
    // 11.2.4: after a frame of one row, the adjust's first row counts as row 0.
    if (s_.in_adjust && s_.r[4] == 0 && is_last) s_.reloads_start = true;
    count_line();
    return false;
}

// 12.4.1: an HSYNC that has ended away from a last line lets a write make one of a first line.
bool Crtc::mc6845_hsync_unlocks() const {
    return s_.was_in_hsync && !s_.in_hsync && !s_.matched_in_hsync;
}

void Crtc::end_mc6845_character() {
    if (mc6845_hsync_unlocks()) s_.first_line_lock = false;
    if (s_.in_hsync) s_.matched_in_hsync = on_frame_last_line();
}

// 12.4.1: the test at C0=0 sees a new R4, but not a new R9. Any other can only set the latch.
void Crtc::retest_mc6845_last_line() {
    const bool matches = !s_.in_hsync && on_frame_last_line();
    if (s_.c0 == 0 && write_.index == 4) s_.last_line = matches && !s_.matched_in_hsync;
    if (matches && (!s_.first_line_lock || mc6845_hsync_unlocks())) s_.last_line = true;
}

bool Crtc::mc6845_rows_end() const {
    return s_.in_adjust ? ((s_.c5 + 1) & 0x1f) == s_.r[5] : s_.last_line && s_.r[5] == 0;
}

// 11.9: the interlace line ends a frame only while R8 still asks for it.
bool Crtc::mc6845_frame_ends() const {
    return s_.in_interlace_line ? interlaced() : mc6845_rows_end() && !interlace_line_is_due();
}

bool Crtc::end_mc6845_line() {
    if (mc6845_frame_ends()) return true;
    s_.first_line_lock = false;
    if (s_.in_interlace_line) {
        s_.in_adjust = s_.in_interlace_line = false;
        s_.c5 = 0;
    } else {
        s_.in_interlace_line = mc6845_rows_end();
        if (s_.in_adjust) s_.c5 = (s_.c5 + 1) & 0x1f;
        s_.in_adjust = s_.in_adjust || s_.last_line;
    }
    // 11.2.5
    count_line();
    return false;
}

// 11.2.6, 11.3.3, 19.6.4: C4 stays where it is through all extra lines.
bool Crtc::end_asic_line() {
    if (s_.in_interlace_line) return true;
    if (!s_.in_adjust && !on_frame_last_line()) {
        count_line();
        return false;
    }
    const int next_line = s_.in_adjust ? s_.c9 + 1 : 0;
    s_.in_adjust = true;
    if (next_line < s_.r[5]) {
        s_.c9 = next_line;
        return false;
    }
    s_.c9 = 0;
    s_.in_interlace_line = interlace_line_is_due();
    return !s_.in_interlace_line;
}

}  // namespace tribeam
