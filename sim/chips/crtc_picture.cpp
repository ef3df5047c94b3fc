// What the CRTC shows: MA and its saved copy MA', RA, and display enable.

#include <algorithm>

#include "chips/crtc.hpp"

namespace tribeam {

using enum CrtcType;

// 17.5: a write in this character can make the match, except on an ASIC. 17.4.2, 17.4.3: only type 1 lets a
// late one take it back.
bool Crtc::at_r1() const {
    const bool matched = s_.c0 == before_write(1);
    if (is_asic(s_.type)) return matched;
    return s_.c0 == s_.r[1] || (matched && write_.arrival == Arrival::late && !is(um6845r));
}

void Crtc::pass_r1() {
    s_.h_display = false;
    // 18.3.2
    if (s_.r6_met && on_first_line()) s_.v_display = false;

    if (is(mc6845)) {
        // 17.4.3: at C0=0 it has had its turn before the line began. 19.8.3: it shows two half rows in a row.
        if (s_.c0 == 0) return;
        const bool saves = interlaced_video() ? s_.c9_ivm == s_.r[9] / 2 : on_row_last_line();
        s_.ma_row = mc6845_frame_ends() ? start_address() : saves ? s_.pins.ma : s_.ma_row;
    } else if (on_row_last_line() && !s_.saves_fail && !(is_asic(s_.type) && s_.in_adjust)) {
        // 17.1, 11.6.1, 11.2.6
        s_.ma_row = s_.pins.ma;
        s_.reloads_start = false;
    }
}

// 11.6: the "rupture for dummies" makes any row of type 1 start its lines from R12/R13.
void Crtc::end_um6845r_line_of_addresses() {
    const bool r5_is_raised = before_write(5) == 0 && s_.r[5] != 0;
    // 13.7.1.2
    const bool frame_end_is_missed = s_.last_line && !on_frame_last_line();
    const bool ruptures = r5_is_raised || frame_end_is_missed;
    // 11.6.1: the test for a row's last line then goes by the parity, and fails in an even frame.
    if (ruptures && parity() == 0) s_.saves_fail = true;

    const bool row_ends = on_row_last_line() && !s_.saves_fail;
    if (ruptures) s_.reloads_start = !row_ends;
    if (row_ends && s_.r[1] > s_.r[0]) s_.reloads_start = false;
}

void Crtc::begin_line(bool begins_frame) {
    // 20.3
    if (is(um6845r) && s_.c4 == 0) s_.reloads_start = true;
    if (begins_frame && (is(hd6845s) || is_asic(s_.type))) s_.ma_row = start_address();
    // 17.4.3: with R1=0, type 2 gets only as far as clearing bits.
    if (begins_frame && is(mc6845) && s_.r[1] == 0) s_.ma_row &= start_address();
    s_.pins.ma = s_.reloads_start ? start_address() : s_.ma_row;

    // 19.8.1
    const bool doubles = is(hd6845s) && interlaced_video();
    s_.pins.ra = doubles ? (2 * s_.c9 + line_parity(s_.r[9])) & 0x1f : s_.c9;

    // 15.6: HSYNC keeps type 2 from ending the border, and from finding a last line.
    if (!is(mc6845) || !s_.in_hsync) s_.h_display = true;
    if (is(mc6845)) s_.last_line = !s_.in_hsync && !s_.matched_in_hsync && on_frame_last_line();
}

void Crtc::test_r6(bool matched_before, bool at_line_start) {
    if (s_.c4 == s_.r[6]) {
        if (is_type_0_or_2()) s_.r6_met = true;
        // 18.2.4: an ASIC looks once a line. 18.2.3: type 1 needs a new match. 18.3.2: the others wait on a
        // first line.
        const bool begins_border = is_asic(s_.type) ? at_line_start
                                   : is(um6845r)    ? !matched_before
                                                    : !on_first_line();
        if (begins_border) s_.v_display = false;
    }
    // 21.3.3
    if (at_line_start) s_.status_border = !s_.v_display;
}

int Crtc::unskewed_de() const {
    // 18.2.3: on type 1, R6=0 is a border for as long as it lasts.
    if (!s_.h_display || !s_.v_display || at_r1() || (is(um6845r) && s_.r[6] == 0)) return 0;
    // 17.6.2, 18.3.2
    const bool hides_odd_byte = is_type_0_or_2() && (s_.c0 == s_.r[0] || (s_.r[6] == 0 && on_first_line()));
    return hides_odd_byte ? 0b01 : 0b11;
}

void Crtc::drive_picture_pins() {
    // 19.5.3, 19.5.4: these two change RA within a line.
    if (is(um6845r)) s_.pins.ra = s_.c9;
    if (is(mc6845)) s_.pins.ra = interlaced_video() ? (2 * s_.c9_ivm + parity()) & 0x1f : s_.c9;

    // 19.2.5: a longer delay is too late for the write's own character, and a shorter one is not.
    constexpr int border_on = 3;
    const int asked = is(um6845r) || is(mc6845) ? 0 : s_.r[8] >> 4 & 3;
    const int skew = asked == border_on ? asked : std::min(asked, before_write(8) >> 4 & 3);
    s_.pins.de = (s_.de_history << 2 | unskewed_de()) >> 2 * skew & 3;
}

}  // namespace tribeam
