#pragma once

#include <array>
#include <cstdint>

namespace tribeam {

enum class CrtcType : std::uint8_t {
    hd6845s = 0,  // and the UM6845
    um6845r = 1,
    mc6845 = 2,
    plus_asic = 3,
    pre_asic = 4,
};

constexpr bool is_asic(CrtcType type) {
    return type >= CrtcType::plus_asic;
}

// What the CRTC drives during one character.
struct CrtcPins {
    std::uint16_t ma = 0;  // 14 bits
    std::uint8_t ra = 0;   // 5 bits
    std::uint8_t de = 0;   // bit 0 for the character's even byte, bit 1 for its odd byte
    bool hsync = false;
    bool vsync = false;

    bool operator==(const CrtcPins&) const = default;
};

// A CRTC as a character begins: its counters have stepped, and no write has yet come.
// Names and sections are those of Longshot's CRTC Compendium 1.11. Rn is a register, and Cn the counter that
// runs up to it.
struct CrtcState {
    CrtcType type = CrtcType::um6845r;
    std::array<std::uint8_t, 16> r{};
    std::uint8_t index = 0;

    std::uint8_t c0 = 0;  // character of the line
    // Character of HSYNC, from 0. It counts once more, in the character after HSYNC's last, and is otherwise
    // 0.
    std::uint8_t c3l = 0;
    bool in_hsync = false;      // an ASIC's pin is a character behind this
    bool was_in_hsync = false;  // as the last character ended

    std::uint8_t c4 = 0;      // row of the frame
    std::uint8_t c9 = 0;      // line of the row. Types 0, 3 and 4 also count adjust lines in it
    std::uint8_t c5 = 0;      // types 1 and 2: adjust line, from 0
    std::uint8_t c9_ivm = 0;  // type 2: line of the half row (19.8.3)
    // Bit 0 is the frame's parity. Types 1, 3 and 4 count frames in all 5 bits.
    std::uint8_t frames = 0;
    bool in_adjust = false;          // R5's lines or the interlace line. Type 0: C9 is being held against R5
    bool in_interlace_line = false;  // 19.6
    // Types 0 and 2: the rows, or type 0's adjust, end with this line whatever is written (12.2, 12.4.1).
    // Type 1: R0 has put off the end of a last line (13.7.1.2).
    bool last_line = false;
    // Type 0: an adjust is due, for good once last_line is clear (13.2.1). In the adjust: this is its one
    // spare line.
    bool adjust_armed = false;
    bool frozen = false;            // type 0: R0=0 has stopped the vertical counters (13.2.4)
    bool matched_in_hsync = false;  // type 2: C4=R4 and C9=R9 held as the latest character of an HSYNC ended
    bool first_line_lock = false;   // type 2: no write can set last_line (12.4.1)

    std::uint8_t c3h = 0;  // line of VSYNC
    bool in_vsync = false;
    bool r7_matched = false;            // at the last look, so that only a new match counts (16.3)
    bool vsync_at_half_line = false;    // a VSYNC waits for C0=R0/2 (19.7)
    bool vsync_at_next_line = false;    // types 0, 3, 4: or for the next line (19.5.2)
    bool vsync_armed = false;           // type 0: this line has reached C0=2 (13.2.2)
    bool vsync_line_uncounted = false;  // type 0: VSYNC began within this line (16.4.1.1)
    bool vsync_lost = false;            // type 2: it counts, but the pin stays low (15.4.4)

    std::uint16_t ma_row = 0;    // MA'. It is saved as the character C0=R1 ends
    bool reloads_start = false;  // type 1: lines start from R12/R13, as they do in row 0 (11.6)
    bool saves_fail = false;     // type 1: MA' is not saved for the rest of the frame (11.6.1)

    bool h_display = false;      // no character with C0=R1 has yet ended in this line
    bool v_display = false;      // R6's border has not begun
    bool r6_met = false;         // types 0, 2: C4 has met R6 in this frame, so the parity will turn (19.5.2)
    bool status_border = false;  // type 1 (21.3.3)
    bool status_pen = false;     // type 1: set at power-on, until R16 or R17 is read
    // Display enable before the skew, for the last character in bits 1-0 and the one before in bits 3-2.
    std::uint8_t de_history = 0;

    CrtcPins pins;

    bool operator==(const CrtcState&) const = default;
};

}  // namespace tribeam
