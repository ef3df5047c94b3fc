// When VSYNC starts, and how long it lasts.

#include <utility>

#include "chips/crtc.hpp"

namespace tribeam {

using enum CrtcType;

// 14.2
int Crtc::vsync_lines() const {
    const int programmed = s_.r[3] >> 4;
    return programmed == 0 || is(um6845r) || is(mc6845) ? 16 : programmed;
}

void Crtc::count_vsync_line() {
    // 16.4.1.2: R0=0 freezes this counter of type 0 too.
    if (!s_.in_vsync || (is(hd6845s) && s_.c0 == 0) || std::exchange(s_.vsync_line_uncounted, false)) return;
    s_.c3h = (s_.c3h + 1) & 0xf;
    if (s_.c3h == vsync_lines() % 16) s_.in_vsync = false;
}

void Crtc::test_r7(bool at_line_start, int frame_parity) {
    if (at_line_start && std::exchange(s_.vsync_at_next_line, false)) begin_vsync(true);

    // 16.4.4: an ASIC looks at each row's first line. 16.3: the others wait for a new match.
    const bool matches = s_.c4 == s_.r[7];
    const bool on_first_line_of_row = s_.c9 <= (interlaced_video() && !s_.in_adjust ? 1 : 0);
    const bool is_new = is_asic(s_.type) ? on_first_line_of_row : !s_.r7_matched;
    // 16.3: type 0 forgets a match only as a row starts.
    s_.r7_matched = matches || (is(hd6845s) && s_.r7_matched && !(at_line_start && s_.c9 == 0));
    // 13.2.2
    if (!matches || !is_new || s_.in_vsync || (is(hd6845s) && !s_.vsync_armed)) return;

    // 19.5.2, 19.5.5: an odd frame is a line ahead in every other row of odd height.
    const bool is_a_line_ahead =
        (is(hd6845s) || is_asic(s_.type)) && interlaced_video() && (s_.c4 & s_.r[9] & 1) != 0;
    if (interlaced() && frame_parity == 0) {
        // 19.7
        s_.vsync_at_half_line = true;
        release_waiting_vsync();
    } else if (at_line_start && is_a_line_ahead) {
        s_.vsync_at_next_line = true;
    } else {
        begin_vsync(at_line_start);
        // 16.4.1.1
        s_.vsync_line_uncounted = is(hd6845s) && !at_line_start;
    }
}

void Crtc::release_waiting_vsync() {
    if (s_.c0 != s_.r[0] / 2) return;
    s_.vsync_at_half_line = false;
    begin_vsync(false);
}

void Crtc::begin_vsync(bool at_line_start) {
    if (s_.in_vsync) return;
    s_.in_vsync = true;
    s_.c3h = 0;
    // 15.4.4: type 2 loses it in HSYNC and in the character after. One that starts with the line is ahead of
    // HSYNC.
    s_.vsync_lost = is(mc6845) && (s_.was_in_hsync || (s_.in_hsync && !at_line_start));
}

}  // namespace tribeam
