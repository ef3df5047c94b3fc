// What happens at one rare moment, mostly because a write lands there. They are in order of chapters.

#include "rules/rule_tables.hpp"

namespace tribeam::corner {
namespace {

using namespace effects;
using E = const VideoEvent&;
constexpr const char* all = "01234";

// clang-format off
constexpr Rule table[] = {
    {all, "4.4.2", line, "IN A,(n) writes A", [](E e) { return e.port.is_read && e.wrote_early(e.now.index % 16); }},

    {all, "9.2", picture, "a pen takes a new ink", [](E e) { return e.array_was.inks != e.array_now.inks; }},
    {all, "9.2.2", picture, "an ink changes in the display", [](E e) { return e.array_was.inks != e.array_now.inks && e.is_shown() && !e.now.in_hsync; }},
    {all, "9.3.4", mode, "a mode lands as a short HSYNC falls", [](E e) { return e.array_was.mode != e.array_now.mode && e.array_was.hsync_characters <= 6 && e.counted_line(); }},
    {all, "9.3.1", mode, "an HSYNC under 2 us leaves the mode", [](E e) { return e.counted_line() && e.array_was.hsync_characters == 1 && e.array_now.mode != (e.array_now.rmr & 3) && e.array_now.vsync_lines == 26; }},
    {all, "9.3.4", picture, "a mode changes in view after an HSYNC of 2", [](E e) { return e.array_was.mode != e.array_now.mode && e.array_was.hsync_characters == 2 && e.array_was.pipeline.de != 0 && e.array_now.vsync_lines == 26; }},
    {all, "9.2.2", picture, "an ink changes in mode 2", [](E e) { return e.array_was.inks != e.array_now.inks && e.array_now.mode == 2; }},

    {"012", "10.3", counters, "C9 wraps through 31", [](E e) { return e.was.c9 == 31 && e.now.c9 == 0 && e.r(9) != 31; }},
    {all, "10.3", counters, "R9 is raised on a row's last line", [](E e) { return e.wrote(9) && e.was_row_end() && e.r(9) > e.was.c9 && !e.line_ended(); }},
    {all, "10.3", counters, "R9 is written below C9", [](E e) { return e.wrote(9) && e.r(9) < e.was.c9; }},
    {all, "10.3", counters, "R9 is written equal to C9", [](E e) { return e.wrote(9) && e.r(9) == e.was.c9; }},
    {"0", "10.3.1.2", counters, "R9 moved off C9 at C0=R0 steps C4 and C9", [](E e) { return e.wrote(9) && e.line_ended() && e.now.c4 > e.was.c4 && e.now.c9 > e.was.c9; }},

    {"12", "11.3", counters, "C5 wraps through 31", [](E e) { return e.was.c5 == 31 && e.now.c5 == 0 && e.now.in_adjust; }},
    {all, "11.5", vsync_start, "C4=R7 in the adjust", [](E e) { return e.now.in_adjust && e.now.c4 == e.r(7) && e.line_ended(); }},
    {all, "11.7", display_now, "C4=R6 in the adjust", [](E e) { return e.now.in_adjust && e.now.c4 == e.r(6) && e.line_ended(); }},
    {"12", "11.2.3", counters, "C4 steps in the adjust", [](E e) { return e.was.in_adjust && e.now.in_adjust && e.now.c4 != e.was.c4; }},
    {"34", "11.3.3", counters, "R5 is written below C9 in the adjust", [](E e) { return e.wrote(5) && e.was.in_adjust && e.r(5) <= e.was.c9; }},
    {"0", "11.4.2", counters, "R5 is raised after C0=2", [](E e) { return e.wrote(5) && e.was.r[5] == 0 && e.was.last_line && e.was.c0 > 2; }},
    {"1", "11.6", counters, "R5 is raised at C0=R0", [](E e) { return e.wrote(5) && e.was.r[5] == 0 && e.line_ended(); }},
    {"0", "11.2.2", counters, "R4 changed on a last line makes C9 count on to R5", [](E e) { return !e.was.in_adjust && e.now.in_adjust && e.now.c4 == e.was.c4 && e.r(5) > 0; }},
    {"0", "11.2.2", counters, "R9 changed on a last line puts off the adjust", [](E e) { return e.line_ended() && e.now.adjust_armed && !e.now.in_adjust && e.r(5) > 0; }},
    {"0", "11.3.1", counters, "R5 is too late to lengthen the adjust", [](E e) { return e.wrote(5) && e.was.in_adjust && e.was.last_line && e.was.c0 > 2; }},
    {"1", "11.6.1", address, "an RFD in an even frame fails the save", [](E e) { return e.was.saves_fail && e.was.c0 == e.r(1) && e.was_row_end(); }},
    {"1", "11.6", address, "with R1>R0 a row's end stops the reloading", [](E e) { return e.was.reloads_start && !e.now.reloads_start && e.was.c4 > 0 && e.r(1) > e.r(0); }},
    {"1", "11.6.1", address, "an RFD on a row's last line of an odd frame", [](E e) { return e.is_rfd() && e.was_row_end() && !e.was_even(); }},
    {"1", "11.6", address, "row 0 dodges R1 and goes on reloading", [](E e) { return e.was.c4 == 0 && e.now.c4 == 1 && e.was.reloads_start && e.now.reloads_start && !e.now.saves_fail && !e.now.in_adjust; }},
    {"1", "11.2.4", address, "R4=0 makes the adjust's first row reload", [](E e) { return e.was.c4 == 0 && e.now.c4 == 1 && e.now.in_adjust && e.r(4) == 0; }},
    {"1", "11.3.2", counters, "R5=0 does not end an adjust", [](E e) { return e.was.c5 == 31 && e.now.c5 == 0 && e.now.in_adjust && e.r(5) == 0; }},
    {"1", "11.2.4", counters, "R4 or R9 at C0=R0 does not put off the adjust", [](E e) { return (e.wrote(4) || e.wrote(9)) && e.was_last_line() && e.now.in_adjust && e.r(5) > 0; }},
    {"34", "11.2.6", address, "C0=R1 saves nothing in the adjust", [](E e) { return e.was.in_adjust && e.was.c0 == e.r(1) && e.was.c9 >= e.r(9) && e.r(1) > 0; }},
    {"2", "11.2.5", counters, "the adjust starts in mid-row", [](E e) { return !e.was.in_adjust && e.now.in_adjust && e.now.c9 != 0; }},
    {"2", "11.9", counters, "R8=0 cancels the interlace line", [](E e) { return e.was.in_interlace_line && e.line_ended() && (e.r(8) & 1) == 0; }},

    {all, "12.1", counters, "C4 wraps through 127", [](E e) { return e.was.c4 == 127 && e.now.c4 == 0 && !e.frame_began(); }},
    {all, "12.1", counters, "R4 is written below C4", [](E e) { return e.wrote(4) && e.r(4) < e.was.c4; }},
    {all, "12.1", counters, "R4 is written equal to C4", [](E e) { return e.wrote(4) && e.r(4) == e.was.c4; }},
    {"02", "12.2", counters, "the last-line latch outlasts a write", [](E e) { return (e.wrote(4) || e.wrote(9)) && e.was.last_line && e.was.c0 > 2 && (e.now.c4 <= e.was.c4 || e.now.c9 <= e.was.c9); }},
    {"02", "12.2", counters, "C4=R4 and C9=R9 without the latch", [](E e) { return e.line_ended() && e.was_last_line() && !e.was.last_line && e.now.c4 > e.was.c4; }},
    {"2", "12.4.1", counters, "a match at HSYNC's end keeps the latch clear", [](E e) { return e.line_ended() && e.now.matched_in_hsync && e.now.c4 == e.r(4) && e.now.c9 == e.r(9); }},
    {"2", "12.4.1", counters, "a write sets the latch", [](E e) { return !e.was.last_line && e.now.last_line && !e.line_ended(); }},
    {"2", "12.4.1", counters, "a write cannot set it on the first line", [](E e) { return (e.wrote(4) || e.wrote(9)) && e.was.first_line_lock && e.r(4) == 0 && e.r(9) == 0; }},
    {"3", "12.5", counters, "R4 with a ROM select is in time for a frame's end", [](E e) { return e.wrote(4) && (e.port.address & 0x20) == 0 && e.was_last_line() && e.line_ended(); }},
    {"2", "12.4.1", counters, "R9 written at C0=0 is too late for the test", [](E e) { return e.wrote(9) && e.was.c0 == 0 && e.was.last_line; }},

    {all, "13.1", line, "C0 wraps through 255", [](E e) { return e.was.c0 == 255 && e.r(0) != 255; }},
    {all, "13.6", line, "R0 is written below C0", [](E e) { return e.wrote(0) && e.r(0) < e.was.c0; }},
    {all, "13.6", line, "R0 is written equal to C0", [](E e) { return e.wrote(0) && e.r(0) == e.was.c0; }},
    {"0", "13.2.1", counters, "the match is broken at C0=1", [](E e) { return e.was.c0 == 1 && e.was.last_line && !e.now.last_line; }},
    {"0", "13.2.5", counters, "R0=1 gains an adjust line", [](E e) { return e.r(0) == 1 && e.r(5) == 0 && !e.was.in_adjust && e.now.in_adjust; }},
    {"0", "13.2.4", counters, "R0=0 freezes C9", [](E e) { return e.was.frozen && e.now.frozen; }},
    {"0", "13.2.6", counters, "R0=0 steps C4 once", [](E e) { return e.now.frozen && e.now.c4 != e.was.c4; }},
    {"0", "13.2.2", vsync, "a line under C0=2 loses VSYNC", [](E e) { return e.line_ended() && !e.was.vsync_armed && e.now.r7_matched && !e.was.r7_matched; }},
    {"1", "13.7.1.1", line, "OUTI to R0 is in time for a line's end", [](E e) { return e.wrote_early(0) && e.was.c0 == e.was.r[0]; }},
    {"0", "13.2.6", counters, "R0=0 on a last line enters the adjust", [](E e) { return e.now.frozen && !e.was.in_adjust && e.now.in_adjust; }},
    {"0", "13.7.2.1", counters, "R0 raised from 1 steps C4 within a line", [](E e) { return e.now.c0 == 2 && e.now.c4 != e.was.c4 && !e.now.in_adjust; }},
    {"0", "13.7.2.2", counters, "R0 raised from 1 leaves the adjust on", [](E e) { return e.now.c0 == 2 && e.now.c4 != e.was.c4 && e.now.in_adjust; }},
    {"1", "13.7.1.2", address, "a frame's end that R0 put off is an RFD", [](E e) { return e.was.last_line && e.line_ended() && !e.was_last_line() && !e.frame_began(); }},

    {"034", "14.2", vsync, "R3h is written during VSYNC", [](E e) { return e.was.in_vsync && e.was.r[3] >> 4 != e.r(3) >> 4; }},
    {all, "14.4", hsync, "R3l is written below C3l", [](E e) { return e.wrote(3) && e.was.in_hsync && e.width() != 0 && e.width() <= e.was.c3l; }},
    {"1", "14.4.2", hsync, "R3l=0 ends HSYNC", [](E e) { return e.wrote(3) && e.width() == 0 && e.hsync_ended(); }},
    {all, "14.6", hsync, "R2 is written equal to C0", [](E e) { return e.wrote(2) && e.r(2) == e.was.c0 && !e.was.in_hsync && e.now.was_in_hsync; }},
    {"012", "14.6.1", hsync, "an early R2 takes back an HSYNC", [](E e) { return e.wrote_early(2) && e.was.in_hsync && !e.now.was_in_hsync; }},
    {all, "14.4", hsync, "R3l is written equal to C3l", [](E e) { return e.wrote(3) && e.was.in_hsync && e.was.was_in_hsync && e.width() == e.was.c3l && !e.now.was_in_hsync; }},
    {"01", "14.4.4", hsync, "a late R3l=0 in HSYNC's first character", [](E e) { return e.wrote_late(3) && e.width() == 0 && e.was.in_hsync && !e.was.was_in_hsync; }},
    {"01", "14.4.4", hsync, "an early R3l=0 in HSYNC's first character", [](E e) { return e.wrote_early(3) && e.width() == 0 && e.was.in_hsync && !e.was.was_in_hsync; }},
    {"012", "14.3", monitor_sync, "HSYNC cuts the monitor's pulse short", [](E e) { return e.counted_line() && e.array_was.hsync_characters >= 3 && e.array_was.hsync_characters < 6; }},

    {all, "15.3.1", hsync, "C0=R2 while HSYNC runs", [](E e) { return e.was.in_hsync && e.now.in_hsync && e.now.c0 == e.r(2) && e.was.c0 != e.now.c0; }},
    {"2", "15.6", counters, "HSYNC at C0=0 keeps the latch clear and the border on", [](E e) { return e.line_ended() && e.now.in_hsync && e.now.c4 == e.r(4) && e.now.c9 == e.r(9); }},
    {"2", "15.4.4", vsync, "VSYNC is lost in HSYNC", [](E e) { return e.vsync_began() && e.now.vsync_lost; }},
    {"2", "15.4.4", vsync, "R2=0 keeps VSYNC", [](E e) { return e.vsync_began() && e.now.in_hsync && e.r(2) == 0; }},
    {all, "15.3", hsync, "C0=R2 as HSYNC ends", [](E e) { return e.now.was_in_hsync && e.now.c3l == e.width() && e.now.c0 == e.r(2) && e.width() != 0; }},
    {"0", "15.3.3", hsync, "a new R3l at that join starts another HSYNC", [](E e) { return e.wrote_late(3) && e.was.was_in_hsync && !e.was.in_hsync && e.now.was_in_hsync; }},
    {"2", "15.4.4", vsync, "R2=0 loses a written VSYNC", [](E e) { return e.wrote(7) && e.r(2) == 0 && e.vsync_began() && e.now.vsync_lost; }},

    {all, "16.3", vsync_start, "VSYNC ends while C4=R7 still holds", [](E e) { return e.vsync_ended() && e.now.c4 == e.r(7) && e.was.c4 == e.r(7); }},
    {all, "16.3", vsync_start, "C4=R7=0 holds through a frame's start", [](E e) { return e.frame_began() && e.was.c4 == 0 && e.r(7) == 0; }},
    {all, "16.3", vsync, "R7 is written below C4", [](E e) { return e.wrote(7) && e.r(7) < e.was.c4; }},
    {all, "16.4", vsync, "R7 is written equal to C4", [](E e) { return e.wrote(7) && e.r(7) == e.was.c4 && !e.was.in_vsync && e.was.c0 >= 2; }},
    {"0", "16.4.1.1", vsync, "R7 is written equal to C4 at C0<2", [](E e) { return e.wrote(7) && e.r(7) == e.was.c4 && !e.was.in_vsync && e.was.c0 < 2; }},
    {all, "16.2.5", vertical_sync, "VSYNC falls inside the vertical pulse", [](E e) { return e.vsync_ended() && e.array_now.vsync_lines >= 2 && e.array_now.vsync_lines < 6; }},
    {all, "16.2.5", long_blank, "VSYNC rises again in the vertical blank", [](E e) { return e.array_was.vsync_lines < 26 && !e.array_was.vsync && e.array_now.vsync; }},
    {"12", "16.2.1", vsync_start, "R7 raises VSYNC in its own character", [](E e) { return e.wrote(7) && !e.array_was.vsync && e.array_now.vsync && !e.was.pins.vsync; }},
    {"0", "16.4.1.2", vsync, "R0=0 freezes C3h", [](E e) { return e.was.frozen && e.now.frozen && e.was.in_vsync; }},
    {all, "16.3", vsync, "one VSYNC follows another with no gap", [](E e) { return e.was.in_vsync && e.now.in_vsync && e.now.c3h < e.was.c3h && e.now.c4 == e.r(7); }},

    {"2", "17.4.3", address, "R1>R0 never loads the start address", [](E e) { return e.frame_began() && e.r(1) > e.r(0) && e.now.pins.ma != (e.r(12) << 8 | e.r(13)); }},
    {all, "17.5", line, "R1 is written equal to C0", [](E e) { return e.wrote(1) && e.r(1) == e.was.c0 && e.was.pins.de != 0; }},
    {all, "17.4.2", line, "R1 is moved away at C0=R1 of a row's last line", [](E e) { return e.wrote(1) && e.was.r[1] == e.was.c0 && e.was_row_end(); }},
    {"2", "17.4.3", address, "R1=0 only clears bits of MA'", [](E e) { return e.r(1) == 0 && e.frame_began() && e.now.pins.ma != (e.r(12) << 8 | e.r(13)); }},

    {all, "18.2", border, "R6 is written equal to C4", [](E e) { return e.wrote(6) && e.r(6) == e.was.c4 && e.was.v_display && !e.line_ended(); }},
    {"012", "18.1", border, "R6 is written equal to C4 as the row ends", [](E e) { return e.wrote(6) && e.r(6) == e.was.c4 && e.was.v_display && e.now.c4 > e.was.c4; }},
    {"02", "18.3.2", border, "R6=0 on the first line becomes final at C0=R1", [](E e) { return e.was.v_display && !e.now.v_display && e.was.c0 == e.r(1) && e.was.c4 == 0 && e.was.c9 == 0; }},
    {"1", "18.2.3", border, "C4=R6=0 holds through a frame's start", [](E e) { return e.frame_began() && e.r(6) == 0 && e.now.v_display; }},

    {all, "19.6", counters, "interlace gains a line", [](E e) { return e.was.in_interlace_line && e.frame_began(); }},
    {all, "19.7", vsync, "interlace starts VSYNC at R0/2", [](E e) { return e.was.vsync_at_half_line && e.vsync_began(); }},
    {all, "19.8", counters, "interlaced video ends a row", [](E e) { return (e.r(8) & 3) == 3 && e.r(9) > 1 && e.now.c4 == e.was.c4 + 1; }},
    {"0", "19.2.5.2", display_now, "clearing the skew drops a border", [](E e) { return e.wrote(8) && (e.r(8) & 0x30) == 0 && e.was.pins.de == 0 && e.array_now.pipeline.de != 0; }},
    {"0", "19.2.4", display_now, "skew makes a whole character of the border between lines", [](E e) { return e.line_ended() && e.r(1) > e.r(0) && (e.r(8) & 0x30) == 0x10 && e.was.pins.de == 3; }},
    {"034", "19.2", counters, "skew 3 with interlace", [](E e) { return (e.r(8) & 0x31) == 0x31 && e.frame_began(); }},
    {"034", "19.5.2", counters, "interlaced rows with R9 odd take turns", [](E e) { return e.is_interlaced_video() && e.r(9) % 2 == 1 && e.now.c4 == e.was.c4 + 1 && e.now.pins.ra % 2 != e.was.pins.ra % 2; }},
    {"1", "19.5.3", counters, "interlaced rows with R9 even take turns", [](E e) { return e.is_interlaced_video() && e.r(9) % 2 == 0 && e.now.c4 == e.was.c4 + 1; }},
    {"034", "19.5.2", vsync, "an odd row's VSYNC is a line late", [](E e) { return e.was.vsync_at_next_line && e.vsync_began(); }},
    {"02", "19.5.2", counters, "the parity stays for want of C4=R6", [](E e) { return e.frame_began() && !e.was.r6_met && (e.r(8) & 1) != 0; }},
    {"1", "19.5.3", counters, "interlaced video makes an odd frame even", [](E e) { return e.interlaced_video_began() && !e.line_ended() && !e.was_even() && e.now.frames % 2 == 0; }},
    {"1", "19.5.3", counters, "interlaced video changes C9's low bit", [](E e) { return e.wrote(8) && !e.line_ended() && e.now.c9 != e.was.c9; }},
    {"0134", "19.8", counters, "interlaced video begins in mid-row", [](E e) { return e.interlaced_video_began() && e.was.c9 > 0 && !e.line_ended(); }},
    {"0134", "19.8", counters, "interlaced video ends in mid-row", [](E e) { return e.interlaced_video_ended() && e.was.c9 > 0 && !e.line_ended(); }},
    {"34", "19.6.4", counters, "the interlace line follows an adjust", [](E e) { return e.was.in_adjust && !e.was.in_interlace_line && e.now.in_interlace_line; }},
    {"34", "19.7.3", vsync, "R7=0 waits for the half line of an odd frame", [](E e) { return e.frame_began() && e.now.vsync_at_half_line && e.was_even(); }},
    {"012", "19.7.1", vsync, "a written VSYNC waits for the half line", [](E e) { return e.wrote(7) && !e.was.vsync_at_half_line && e.now.vsync_at_half_line && !e.line_ended(); }},
    {"2", "19.8.3", address, "with R9 even, a row's end saves nothing", [](E e) { return e.is_interlaced_video() && e.r(9) % 2 == 0 && e.r(9) > 0 && e.was_row_end() && e.was.c0 == e.r(1); }},
    {"2", "19.6.3", counters, "R8=3 makes an extra line of an odd frame's first", [](E e) { return e.interlaced_video_began() && e.now.in_interlace_line && !e.now.in_adjust; }},
    {"2", "19.5.4", counters, "R8 changes RA within a line", [](E e) { return e.wrote(8) && !e.line_ended() && e.now.pins.ra != e.was.pins.ra; }},

    {all, "20.5", next_address, "MA carries into another 16 KB", [](E e) { return (e.was.pins.ma & 0xfff) == 0xfff && e.now.pins.ma != e.was.pins.ma && !e.line_ended(); }},
    {all, "20.3", address, "the start address is written in row 0", [](E e) { return (e.wrote(12) || e.wrote(13)) && e.was.c4 == 0 && e.was.c9 < e.r(9); }},
    {all, "20.3", address, "the start address is written in a later row", [](E e) { return (e.wrote(12) || e.wrote(13)) && e.was.c4 > 0 && !e.was_last_line(); }},
    {all, "20.4", address, "the start address is written in a frame's last character", [](E e) { return (e.wrote(12) || e.wrote(13)) && e.frame_began(); }},
    {"2", "20.3.3", address, "the start address is written at C0=R1 of the last line", [](E e) { return (e.wrote(12) || e.wrote(13)) && e.was.c0 == e.r(1) && e.was.last_line; }},

    {"34", "21.3.4.1", read, "status 1 is read at C0=R0", [](E e) { return e.reads(0xbf) && e.was.index % 8 == 2 && (e.data_read() & 1) != 0; }},
    {"34", "21.3.4.2", read, "status 2 is read before a frame's end", [](E e) { return e.reads(0xbf) && e.was.index % 8 == 3 && (e.data_read() & 1) == 0; }},
    {"34", "21.3.4.1", read, "status 1 is read at C0=R0 with R1=R0+1", [](E e) { return e.reads_status(1) && (e.data_read() & 1) != 0 && e.r(1) == e.r(0) + 1; }},
    {"34", "21.3.4.2", read, "status 2 is read before an adjust", [](E e) { return e.reads_status(2) && (e.data_read() & 1) == 0 && e.r(5) > 0; }},
    {"34", "21.3.4.2", read, "status 2 is read with C9>R9", [](E e) { return e.reads_status(2) && e.was.c9 > e.r(9); }},

    {all, "27.3.1", interrupt_now, "a request does not queue", [](E e) { return e.counted_line() && e.array_was.interrupt_lines == 51 && e.array_was.interrupt; }},
    {all, "27.2", interrupts, "a late acknowledge clears bit 5", [](E e) { return e.acknowledges() && e.array_was.interrupt_lines >= 32; }},
    {all, "27.2", interrupts, "RMR bit 4 clears the count and the request", [](E e) { return e.array_was.interrupt && !e.array_now.interrupt && e.array_was.interrupt_lines % 32 > 0 && e.array_now.interrupt_lines == 0; }},
    {all, "27.7.1", interrupts, "RMR bit 4 beats a line's increment", [](E e) { return e.counted_line() && e.array_now.interrupt_lines == 0 && e.array_was.vsync_lines != 1 && e.array_was.interrupt_lines < 31; }},
};
// clang-format on

}  // namespace

const std::span<const Rule> rules = table;

}  // namespace tribeam::corner
