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

// Names follow Longshot's CRTC Compendium: Rn is a register, and Cn the counter that runs up to it.
struct CrtcState {
    CrtcType type = CrtcType::um6845r;
    std::array<std::uint8_t, 16> r{};
    std::uint8_t index = 0;

    std::uint8_t c0 = 0;      // character of the line
    std::uint8_t c4 = 0;      // row of the frame
    std::uint8_t c9 = 0;      // line of the row
    std::uint8_t c5 = 0;      // adjust line, on types 1 and 2
    std::uint8_t c3l = 0;     // character of HSYNC
    std::uint8_t c3h = 0;     // line of VSYNC
    std::uint8_t frames = 0;  // 5 bits; bit 0 is the interlace parity
    std::uint16_t ma_row = 0;

    bool h_display = false;
    bool v_display = false;
    bool in_hsync = false;
    bool was_in_hsync = false;  // a character ago
    bool in_vsync = false;
    bool in_adjust = false;
    bool in_interlace_line = false;
    bool r7_matched = false;
    bool vsync_at_half_line = false;
    std::uint8_t de_history = 0;  // the last two characters' display enable, for skew

    bool last_line = false;             // types 0, 2: the frame ends with this line, whatever is written
    bool adjust_armed = false;          // type 0
    bool vsync_armed = false;           // type 0: the line has reached C0=2
    bool vsync_line_uncounted = false;  // type 0
    bool frozen = false;                // type 0: R0=0 has stopped the vertical counters
    bool reload_stuck = false;          // type 1: R12/R13 load on any row
    bool status_border = false;         // type 1
    bool vsync_lost = false;            // type 2
    bool matched_in_hsync = false;      // type 2
    bool first_line_lock = false;       // type 2

    CrtcPins pins;

    bool operator==(const CrtcState&) const = default;
};

// The 6845 CRT controller, as the five types fitted to CPCs behave.
//
//              +--------+
//   D0-7  <--> |        | --> MA0-13   memory address
//   RS, R/W -> |  6845  | --> RA0-4    line of the row
//   CCLK  ---> |        | --> DE, HSYNC, VSYNC
//              +--------+
//
// Counters are compared for equality, so one that misses its limit runs on and wraps. A write lands after
// its character's step and counts for the next. Not modelled: the cursor and the light pen, which a CPC
// leaves unused. docs/crtc.md has the choices made where the sources are silent.
class Crtc {
public:
    static constexpr std::array<std::uint8_t, 16> register_masks{
        0xff, 0xff, 0xff, 0xff, 0x7f, 0x1f, 0x7f, 0x7f, 0xf3, 0x1f, 0x7f, 0x1f, 0x3f, 0xff, 0x3f, 0xff};

    explicit Crtc(const CrtcState& state) : s_{state} {}

    void select(std::uint8_t index) { s_.index = index & 0x1f; }
    void write(std::uint8_t value);
    [[nodiscard]] std::uint8_t read() const;
    [[nodiscard]] std::uint8_t read_status() const;

    // On to the next character. True if it is the first of a frame.
    bool step() {
        const int next = s_.c0 + 1;
        if (!is_settled_ || next >= s_.r[0] || next == s_.r[1] || next == s_.r[2]) return step_fully();
        s_.c0 = next;
        s_.pins.ma = (s_.pins.ma + 1) & 0x3fff;
        return false;
    }

    [[nodiscard]] const CrtcPins& pins() const { return s_.pins; }
    [[nodiscard]] const CrtcState& state() const { return s_; }
    [[nodiscard]] std::uint16_t start_address() const { return s_.r[12] << 8 | s_.r[13]; }

private:
    [[nodiscard]] bool is(CrtcType type) const { return s_.type == type; }
    [[nodiscard]] bool has_last_line_latch() const { return is(CrtcType::hd6845s) || is(CrtcType::mc6845); }
    [[nodiscard]] bool interlaced_video() const { return (s_.r[8] & 3) == 3; }
    [[nodiscard]] bool even_interlaced_frame() const { return (s_.r[8] & 1) != 0 && (s_.frames & 1) == 0; }
    [[nodiscard]] bool on_row_last_line() const;
    [[nodiscard]] bool on_frame_last_line() const { return s_.c4 == s_.r[4] && on_row_last_line(); }
    [[nodiscard]] bool on_adjust_last_line() const;
    [[nodiscard]] bool frame_ends_with_line() const;
    [[nodiscard]] bool r6_alternates() const;
    [[nodiscard]] int vsync_lines() const;

    bool step_fully();
    void watch_for_last_line();
    void step_hsync(bool matched);
    bool end_line();
    void next_line_of_row();
    void next_adjust_line();
    void begin_adjust();
    void begin_frame();
    void begin_line();
    void save_row_address();
    void count_vsync_line();
    void test_r7(bool mid_line);
    void begin_vsync();
    void drive_pins(bool line_began);

    [[nodiscard]] std::uint8_t read_asic() const;

    CrtcState s_;
    bool is_settled_ = false;  // the last step changed only C0 and MA, as will any that meets no register
};

}  // namespace tribeam
