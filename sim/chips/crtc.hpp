#pragma once

#include "chips/crtc_state.hpp"

namespace tribeam {

// The 6845 CRT controller, as the five types fitted to CPCs behave.
//
//              +--------+
//   D0-7  <--> |        | --> MA0-13   memory address
//   RS, R/W -> |  6845  | --> RA0-4    line of the row
//   CCLK  ---> |        | --> DE, HSYNC, VSYNC
//              +--------+
//
// It takes one step a microsecond, which is called a character. C0 counts them along a line:
//
//   C0       0               R1         R2      R2+R3     R0 0
//   DE       /---------------\_______________________________/--
//   HSYNC    ___________________________/-------\_______________
//
// In the same way C9 counts the lines of a row up to R9, and C4 the rows of a frame up to R4. The picture
// ends at row R6, and VSYNC starts at row R7.
//
// Counters are compared for equality, so one that misses its limit runs on and wraps.
// A character takes at most one write, which may change its pins.
//
// Section numbers are those of the CRTC Compendium. docs/crtc.md has the choices made where that is silent.
// Not modelled: the cursor and the light pen, which a CPC leaves unused.
class Crtc {
public:
    static constexpr std::array<std::uint8_t, 16> register_masks{
        0xff, 0xff, 0xff, 0xff, 0x7f, 0x1f, 0x7f, 0x7f, 0xf3, 0x1f, 0x7f, 0x1f, 0x3f, 0xff, 0x3f, 0xff};

    // OUTI's write is there before HSYNC has acted on the character, and OUT (C),r's comes after (14.4.4).
    enum class Arrival : std::uint8_t { early, late };

    explicit Crtc(const CrtcState& state) : s_{state} {}

    void select(std::uint8_t index) { s_.index = index & 0x1f; }
    void write(std::uint8_t value, Arrival arrival);
    // R10 and up are only looked at later, so a write to one changes nothing in its own character.
    [[nodiscard]] bool write_would_show() const { return s_.index < 10; }
    [[nodiscard]] std::uint8_t read() const;
    // What a read changes: 21.3.1.
    void note_read() { s_.status_pen = s_.status_pen && s_.index != 16 && s_.index != 17; }
    [[nodiscard]] std::uint8_t read_status() const;

    // On to the next character. True if it is the first of a frame.
    bool step() {
        if (quiet_steps_ == 0) return step_fully();
        coast(1);
        return false;
    }
    // That many steps to come change no pin but MA, which counts up.
    [[nodiscard]] int quiet_steps() const { return quiet_steps_; }
    void coast(int steps) {
        quiet_steps_ -= steps;
        s_.c0 += steps;
        s_.c3l += s_.in_hsync ? steps : 0;
        s_.pins.ma = (s_.pins.ma + steps) & 0x3fff;
    }

    [[nodiscard]] const CrtcPins& pins() const { return s_.pins; }
    // Type 1's pin drops for a moment where one HSYNC runs into the next (15.3.4).
    [[nodiscard]] bool hsync_dips() const {
        return is(CrtcType::um6845r) && s_.in_hsync && s_.was_in_hsync && s_.c3l == hsync_width();
    }
    [[nodiscard]] const CrtcState& state() const { return s_; }
    [[nodiscard]] std::uint16_t start_address() const { return s_.r[12] << 8 | s_.r[13]; }

private:
    // The write that this character has had.
    struct Write {
        int index = -1;
        std::uint8_t replaced = 0;
        Arrival arrival = Arrival::early;
    };

    [[nodiscard]] bool is(CrtcType type) const { return s_.type == type; }
    [[nodiscard]] bool is_type_0_or_2() const { return is(CrtcType::hd6845s) || is(CrtcType::mc6845); }
    // A register as the character began.
    [[nodiscard]] int before_write(int index) const {
        return write_.index == index ? write_.replaced : s_.r[index];
    }
    [[nodiscard]] static bool is_interlaced_video(int r8) { return (r8 & 3) == 3; }
    [[nodiscard]] bool interlaced_video() const { return is_interlaced_video(s_.r[8]); }
    [[nodiscard]] bool interlaced() const { return (s_.r[8] & 1) != 0; }
    [[nodiscard]] int parity() const { return s_.frames & 1; }
    [[nodiscard]] bool on_first_line() const { return s_.c4 == 0 && s_.c9 == 0; }

    // crtc.cpp: the order of things, and HSYNC.
    bool step_fully();
    [[nodiscard]] int count_quiet_steps() const;
    [[nodiscard]] int hsync_width() const { return s_.r[3] & 0xf; }
    [[nodiscard]] bool hsync_is_asked_for() const;
    [[nodiscard]] bool hsync_is_due() const;
    void revise_hsync();

    // crtc_rows.cpp: C4, C9 and the adjust.
    [[nodiscard]] int line_parity(int r9) const;
    [[nodiscard]] bool ends_row(int r9) const;
    [[nodiscard]] bool on_row_last_line() const { return ends_row(s_.r[9]); }
    [[nodiscard]] bool on_frame_last_line() const { return s_.c4 == s_.r[4] && on_row_last_line(); }
    [[nodiscard]] bool interlace_line_is_due() const;
    [[nodiscard]] bool mc6845_rows_end() const;
    [[nodiscard]] bool mc6845_frame_ends() const;
    void end_hd6845s_character();
    void end_um6845r_character();
    void end_mc6845_character();
    void retest_mc6845_last_line();
    void switch_interlaced_video();
    [[nodiscard]] bool mc6845_hsync_unlocks() const;
    // These return true if the frame is over.
    bool end_line();
    bool end_hd6845s_line();
    bool end_um6845r_line();
    bool end_mc6845_line();
    bool end_asic_line();
    void step_c4() { s_.c4 = (s_.c4 + 1) & 0x7f; }
    void step_c9(int lines = 1) { s_.c9 = (s_.c9 + lines) & 0x1f; }
    void step_c4_alone();
    void count_line();
    void begin_frame();

    // crtc_vsync.cpp
    [[nodiscard]] int vsync_lines() const;
    void count_vsync_line();
    void test_r7(bool at_line_start, int frame_parity);
    void release_waiting_vsync();
    void begin_vsync(bool at_line_start);

    // crtc_picture.cpp: MA, RA and display enable.
    [[nodiscard]] bool at_r1() const;
    void pass_r1();
    void end_um6845r_line_of_addresses();
    void begin_line(bool begins_frame);
    void test_r6(bool matched_before, bool at_line_start);
    [[nodiscard]] int unskewed_de() const;
    void drive_picture_pins();

    // crtc_read.cpp
    [[nodiscard]] std::uint8_t read_asic() const;

    CrtcState s_;
    Write write_;
    int quiet_steps_ = 0;  // to come, that change only C0, C3l and MA
};

}  // namespace tribeam
