// What the video chips do under any program. Where several rules are in play, the later one is blamed.

#include "rules/rule_tables.hpp"

namespace tribeam::everyday {
namespace {

using namespace effects;
using E = const VideoEvent&;
constexpr const char* all = "01234";

// clang-format off
constexpr Rule table[] = {
    // Addresses.
    {all, "20.2", next_address, "MA counts the characters", [](E) { return true; }},
    {all, "10.1", next_raster, "C9 counts the lines", [](E) { return true; }},
    {all, "17.1", saved_address, "MA' is saved at C0=R1", [](E e) { return e.was.c0 == e.r(1) && e.now.ma_row != e.was.ma_row; }},
    {all, "13.1", next_line, "a line ends at C0=R0", [](E e) { return e.line_ended(); }},
    {all, "10.1", next_line, "a row ends at C9=R9", [](E e) { return e.line_ended() && e.now.c4 == e.was.c4 + 1; }},
    {all, "11.1", next_line, "R5 adds lines to a frame", [](E e) { return e.now.in_adjust; }},
    {all, "12.1", next_line, "a frame ends with R5=0", [](E e) { return e.frame_began() && !e.was.in_adjust; }},
    {all, "11.1", next_line, "a frame ends after adjust lines", [](E e) { return e.frame_began() && e.was.in_adjust && e.r(5) > 1; }},
    {all, "20.3", next_address, "a frame starts from R12/R13", [](E e) { return e.frame_began(); }},
    {"1", "20.3.2", next_address, "each line of row 0 starts from R12/R13", [](E e) { return e.line_ended() && e.now.c4 == 0 && !e.frame_began(); }},
    // Display enable.
    {all, "17.1", display_now, "the display runs from C0=0 to C0=R1", [](E) { return true; }},
    {all, "18.1", display_now, "the border lasts to the frame's end", [](E e) { return !e.was.v_display; }},
    {all, "18.1", display_now, "C4=R6 ends the display", [](E e) { return e.was.v_display && !e.now.v_display && e.line_ended(); }},
    // Syncs.
    {all, "15.2", hsync_now, "HSYNC starts at C0=R2", [](E) { return true; }},
    {all, "14.1", hsync_now, "HSYNC lasts R3l characters", [](E e) { return e.was.in_hsync && e.was.was_in_hsync; }},
    {all, "14.1", hsync_now, "HSYNC ends at C3l=R3l", [](E e) { return e.hsync_ended() && e.width() != 0; }},
    {all, "16.1", vsync_now, "VSYNC waits for C4=R7", [](E) { return true; }},
    {all, "14.2", vsync_now, "VSYNC lasts its lines", [](E e) { return e.was.in_vsync; }},
    {all, "16.1", vsync_start, "VSYNC starts at C4=R7", [](E e) { return e.vsync_began() && e.line_ended(); }},
    {all, "14.2", vsync_start, "VSYNC ends with R3h not 0", [](E e) { return e.vsync_ended() && e.r(3) >> 4 != 0; }},
    {all, "14.2", vsync_start, "VSYNC ends with R3h=0", [](E e) { return e.vsync_ended() && e.r(3) >> 4 == 0; }},
    // Reads.
    {all, "21.2", read, "a register is read", [](E e) { return e.reads(0xbf); }},
    {all, "21.2", read, "R10 or R11 is read", [](E e) { return e.reads(0xbf) && e.was.index / 2 == 5; }},
    {all, "21.2", read, "R12 or R13 is read", [](E e) { return e.reads(0xbf) && e.was.index / 2 == 6 && e.r(e.was.index) != 0; }},
    {all, "21.2", read, "R14 or R15 is read", [](E e) { return e.reads(0xbf) && e.was.index / 2 == 7 && e.r(e.was.index) != 0; }},
    {all, "21.2", read, "a write-only register is read", [](E e) { return e.reads(0xbf) && e.was.index < 10; }},
    {all, "21.4", read, "R31 is read", [](E e) { return e.reads(0xbf) && e.was.index == 31; }},
    {all, "21.3", read, "&BExx is read in the display", [](E e) { return e.reads(0xbe) && !e.was.status_border; }},
    {all, "21.3", read, "&BExx is read in the border", [](E e) { return e.reads(0xbe) && e.was.status_border; }},
    {"34", "21.3.4.1", read, "status 1 is read", [](E e) { return e.reads_status(1); }},
    {"34", "21.3.4.2", read, "status 2 is read", [](E e) { return e.reads_status(2); }},
    // The Gate Array.
    {all, "4.4.4", phi, "the Z80's clock runs at 4 MHz", [](E) { return true; }},
    {all, "4.4.4", ready, "READY lets the Z80 go on once a microsecond", [](E) { return true; }},
    {all, "4.1", cclk, "the CRTC's clock runs at 1 MHz", [](E) { return true; }},
    {all, "9.2", picture, "the border has its own ink", [](E) { return true; }},
    {all, "9.1", picture, "mode 0 is shown", [](E e) { return e.shows_mode(0); }},
    {all, "9.1", picture, "mode 1 is shown", [](E e) { return e.shows_mode(1); }},
    {all, "9.1", picture, "mode 2 is shown", [](E e) { return e.shows_mode(2); }},
    {all, "9.1", picture, "mode 3 is shown", [](E e) { return e.shows_mode(3); }},
    {all, "14.3", blanking, "HSYNC blanks the picture", [](E e) { return e.array_was.hsync_characters > 0 || e.array_now.hsync_characters > 0; }},
    {all, "16.2.1", blanking, "VSYNC blanks the picture", [](E e) { return e.array_now.vsync_lines < 26; }},
    {all, "16.2.1", blanking, "the vertical blank ends after 26 lines", [](E e) { return e.array_was.vsync_lines == 25 && e.array_now.vsync_lines == 26; }},
    {all, "9.3.1", mode, "a mode lands 6 us into HSYNC", [](E e) { return e.array_was.mode != e.array_now.mode && e.array_now.hsync_characters == 7; }},
    {all, "14.3", monitor_sync, "the monitor's pulse runs from 2 to 6 us into HSYNC", [](E) { return true; }},
    {all, "16.2.3", monitor_sync, "the monitor's pulse runs from 2 to 6 lines into VSYNC", [](E e) { return e.array_now.vsync_lines <= 6 && e.array_now.hsync_characters == 0; }},
    {all, "27.2", interrupt_now, "R52 counts the ends of HSYNC", [](E) { return true; }},
    {all, "27.3.1", interrupt_now, "the 52nd line interrupts", [](E e) { return e.counted_line() && e.array_was.interrupt_lines == 51; }},
    {all, "27.3.3", interrupt_now, "an acknowledge ends the request", [](E e) { return e.port.m1; }},
    {all, "27.3.2", interrupts, "VSYNC interrupts at a count of 32 or more", [](E e) { return e.counted_line() && e.array_was.vsync_lines == 1 && e.array_was.interrupt_lines >= 31; }},
    {all, "27.3.2", interrupts, "VSYNC only clears a lower count", [](E e) { return e.counted_line() && e.array_was.vsync_lines == 1 && e.array_was.interrupt_lines < 31; }},
};
// clang-format on

}  // namespace

const std::span<const Rule> rules = table;

}  // namespace tribeam::everyday
