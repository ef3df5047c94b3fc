#include "regress/functional_coverage.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tribeam {

// One microsecond, or a port read after it.
struct FunctionalCoverage::Event {
    const CrtcState& was;
    const CrtcState& now;
    const GateArrayState& array_was;
    const GateArrayState& array_now;
    const MachineCycle* cycle = nullptr;

    [[nodiscard]] int r(int index) const { return now.r[index]; }
    [[nodiscard]] int width() const { return r(3) & 15; }
    [[nodiscard]] bool wrote(int index) const { return was.r[index] != now.r[index]; }
    [[nodiscard]] bool line_ended() const { return cycle == nullptr && was.c0 == r(0); }
    [[nodiscard]] bool frame_began() const { return line_ended() && was.frames != now.frames; }
    [[nodiscard]] bool was_last_line() const {
        return was.c4 == was.r[4] && was.c9 == was.r[9] && !was.in_adjust;
    }
    [[nodiscard]] bool hsync_ended() const { return was.in_hsync && !now.in_hsync; }
    [[nodiscard]] bool vsync_began() const { return !was.in_vsync && now.in_vsync; }
    [[nodiscard]] bool vsync_ended() const { return was.in_vsync && !now.in_vsync; }
    [[nodiscard]] bool is_shown() const { return now.h_display && now.v_display; }
    [[nodiscard]] bool counted_line() const {
        return array_was.hsync_characters > 0 && array_now.hsync_characters == 0;
    }
    [[nodiscard]] bool reads(int port) const {
        return cycle != nullptr && cycle->kind == MachineCycle::in && cycle->address >> 8 == port;
    }
    [[nodiscard]] bool acknowledges() const {
        return array_was.interrupt && !array_now.interrupt && array_now.interrupt_lines != 0;
    }
    [[nodiscard]] bool shows_mode(int mode) const {
        return array_now.mode == mode && array_now.pipeline.de != 0 && !now.in_hsync;
    }
};

struct FunctionalCoverage::Rule {
    const char* types;
    const char* name;
    bool (*holds)(const Event&);
};

namespace {

using E = const FunctionalCoverage::Event&;
constexpr const char* all = "01234";

// clang-format off
constexpr FunctionalCoverage::Rule rules[] = {
    {all, "a line ends at C0=R0", [](E e) { return e.line_ended(); }},
    {all, "a row ends at C9=R9", [](E e) { return e.line_ended() && e.now.c4 == e.was.c4 + 1; }},
    {all, "a frame ends with R5=0", [](E e) { return e.frame_began() && !e.was.in_adjust; }},
    {all, "a frame ends after adjust lines", [](E e) { return e.frame_began() && e.was.in_adjust && e.r(5) > 1; }},
    {all, "C0 wraps through 255", [](E e) { return e.was.c0 == 255 && e.r(0) != 255; }},
    {all, "C4 wraps through 127", [](E e) { return e.was.c4 == 127 && e.now.c4 == 0 && !e.frame_began(); }},
    {"012", "C9 wraps through 31", [](E e) { return e.was.c9 == 31 && e.now.c9 == 0 && e.r(9) != 31; }},
    {"12", "C5 wraps through 31", [](E e) { return e.was.c5 == 31 && e.now.c5 == 0 && e.now.in_adjust; }},
    {all, "MA carries into another 16 KB", [](E e) { return (e.was.pins.ma & 0xfff) == 0xfff && e.now.pins.ma != e.was.pins.ma && !e.line_ended(); }},
    {all, "MA' is saved at C0=R1", [](E e) { return e.now.c0 == e.r(1) && e.now.ma_row != e.was.ma_row; }},
    {all, "R1>R0 repeats a row", [](E e) { return e.r(1) > e.r(0) && e.line_ended() && e.now.c4 == e.was.c4 + 1 && e.is_shown(); }},
    {all, "R1=0 displays nothing", [](E e) { return e.r(1) == 0 && e.line_ended() && e.now.v_display; }},
    {all, "C4=R6 ends the display", [](E e) { return e.was.v_display && !e.now.v_display && e.line_ended(); }},
    {all, "R6 is written equal to C4", [](E e) { return e.wrote(6) && e.r(6) == e.was.c4 && e.was.v_display && !e.line_ended(); }},
    {all, "R6=0 on a frame's first line", [](E e) { return e.r(6) == 0 && e.frame_began() && e.r(1) > 0; }},
    {"1", "R6=0 is border on any row", [](E e) { return e.r(6) == 0 && e.is_shown(); }},
    {all, "HSYNC ends at C3l=R3l", [](E e) { return e.hsync_ended() && e.width() != 0; }},
    {all, "C0=R2 while HSYNC runs", [](E e) { return e.was.in_hsync && e.now.in_hsync && e.now.c0 == e.r(2) && e.was.c0 != e.now.c0; }},
    {all, "C0=R2 with R3l=0", [](E e) { return e.now.c0 == e.r(2) && e.width() == 0 && !e.was.in_hsync; }},
    {all, "R3l is written below C3l", [](E e) { return e.wrote(3) && e.was.in_hsync && e.width() != 0 && e.width() <= e.was.c3l; }},
    {"1", "R3l=0 ends HSYNC", [](E e) { return e.wrote(3) && e.width() == 0 && e.hsync_ended(); }},
    {all, "VSYNC starts at C4=R7", [](E e) { return e.vsync_began() && e.line_ended(); }},
    {all, "VSYNC ends with R3h not 0", [](E e) { return e.vsync_ended() && e.r(3) >> 4 != 0; }},
    {all, "VSYNC ends with R3h=0", [](E e) { return e.vsync_ended() && e.r(3) >> 4 == 0; }},
    {all, "VSYNC ends while C4=R7 still holds", [](E e) { return e.vsync_ended() && e.now.c4 == e.r(7) && e.was.c4 == e.r(7); }},
    {all, "C4=R7 in the adjust", [](E e) { return e.now.in_adjust && e.now.c4 == e.r(7) && e.line_ended(); }},
    {all, "C4=R6 in the adjust", [](E e) { return e.now.in_adjust && e.now.c4 == e.r(6) && e.line_ended(); }},
    {"12", "C4 steps in the adjust", [](E e) { return e.was.in_adjust && e.now.in_adjust && e.now.c4 != e.was.c4; }},
    {"34", "R5 is written below C9 in the adjust", [](E e) { return e.wrote(5) && e.was.in_adjust && e.r(5) <= e.was.c9; }},
    {all, "R0 is written below C0", [](E e) { return e.wrote(0) && e.r(0) < e.was.c0; }},
    {all, "R0 is written equal to C0", [](E e) { return e.wrote(0) && e.r(0) == e.was.c0; }},
    {all, "R9 is written below C9", [](E e) { return e.wrote(9) && e.r(9) < e.was.c9; }},
    {all, "R9 is written equal to C9", [](E e) { return e.wrote(9) && e.r(9) == e.was.c9; }},
    {all, "R4 is written below C4", [](E e) { return e.wrote(4) && e.r(4) < e.was.c4; }},
    {all, "R4 is written equal to C4", [](E e) { return e.wrote(4) && e.r(4) == e.was.c4; }},
    {all, "R7 is written below C4", [](E e) { return e.wrote(7) && e.r(7) < e.was.c4; }},
    {all, "R7 is written equal to C4", [](E e) { return e.wrote(7) && e.r(7) == e.was.c4 && !e.was.in_vsync && e.was.c0 >= 2; }},
    {"0", "R7 is written equal to C4 at C0<2", [](E e) { return e.wrote(7) && e.r(7) == e.was.c4 && !e.was.in_vsync && e.was.c0 < 2; }},
    {all, "the start address is written in row 0", [](E e) { return (e.wrote(12) || e.wrote(13)) && e.was.c4 == 0 && e.was.c9 < e.r(9); }},
    {all, "the start address is written in a later row", [](E e) { return (e.wrote(12) || e.wrote(13)) && e.was.c4 > 0 && !e.was_last_line(); }},
    {all, "the start address is written in a frame's last character", [](E e) { return (e.wrote(12) || e.wrote(13)) && e.frame_began(); }},
    {"2", "R1>R0 never loads the start address", [](E e) { return e.frame_began() && e.r(1) > e.r(0) && e.now.pins.ma != (e.r(12) << 8 | e.r(13)); }},
    {"02", "the last-line latch outlasts a write", [](E e) { return (e.wrote(4) || e.wrote(9)) && e.was.last_line && e.was.c0 > 2; }},
    {"02", "C4=R4 and C9=R9 without the latch", [](E e) { return e.line_ended() && e.was_last_line() && !e.was.last_line && e.now.c4 > e.was.c4; }},
    {"0", "the match is broken at C0=1", [](E e) { return e.was.c0 == 1 && e.was.last_line && !e.now.last_line; }},
    {"0", "R5 is raised after C0=2", [](E e) { return e.wrote(5) && e.was.r[5] == 0 && e.was.last_line && e.was.c0 > 2; }},
    {"0", "R0=1 gains an adjust line", [](E e) { return e.r(0) == 1 && e.r(5) == 0 && !e.was.in_adjust && e.now.in_adjust; }},
    {"0", "R0=0 freezes C9", [](E e) { return e.was.frozen && e.now.frozen; }},
    {"0", "R0=0 steps C4 once", [](E e) { return e.now.frozen && e.now.c4 != e.was.c4; }},
    {"0", "a line under C0=2 loses VSYNC", [](E e) { return e.line_ended() && !e.was.vsync_armed && e.now.r7_matched && !e.was.r7_matched; }},
    {"1", "R5 is raised at C0=R0", [](E e) { return e.wrote(5) && e.was.r[5] == 0 && e.line_ended(); }},
    {"2", "HSYNC at C0=0 keeps the latch clear and the border on", [](E e) { return e.line_ended() && e.now.in_hsync && e.now.c4 == e.r(4) && e.now.c9 == e.r(9); }},
    {"2", "a match at HSYNC's end keeps the latch clear", [](E e) { return e.line_ended() && e.now.matched_in_hsync && e.now.c4 == e.r(4) && e.now.c9 == e.r(9); }},
    {"2", "a write sets the latch", [](E e) { return !e.was.last_line && e.now.last_line && !e.line_ended(); }},
    {"2", "a write cannot set it on the first line", [](E e) { return (e.wrote(4) || e.wrote(9)) && e.was.first_line_lock && e.r(4) == 0 && e.r(9) == 0; }},
    {"2", "VSYNC is lost in HSYNC", [](E e) { return e.vsync_began() && e.now.vsync_lost; }},
    {"2", "R2=0 keeps VSYNC", [](E e) { return e.vsync_began() && e.now.in_hsync && e.r(2) == 0; }},
    {all, "skew 1", [](E e) { return (e.r(8) >> 4 & 3) == 1 && e.is_shown(); }},
    {all, "skew 2", [](E e) { return (e.r(8) >> 4 & 3) == 2 && e.is_shown(); }},
    {all, "skew 3", [](E e) { return (e.r(8) >> 4 & 3) == 3 && e.is_shown(); }},
    {all, "interlace gains a line", [](E e) { return e.was.in_interlace_line && e.frame_began(); }},
    {all, "interlace starts VSYNC at R0/2", [](E e) { return e.was.vsync_at_half_line && e.vsync_began(); }},
    {all, "interlaced video ends a row", [](E e) { return (e.r(8) & 3) == 3 && e.r(9) > 1 && e.now.c4 == e.was.c4 + 1; }},
    {all, "R12 or R13 is read", [](E e) { return e.reads(0xbf) && e.now.index / 2 == 6 && e.r(e.now.index) != 0; }},
    {all, "R14 or R15 is read", [](E e) { return e.reads(0xbf) && e.now.index / 2 == 7 && e.r(e.now.index) != 0; }},
    {all, "a write-only register is read", [](E e) { return e.reads(0xbf) && e.now.index < 10; }},
    {all, "R31 is read", [](E e) { return e.reads(0xbf) && e.now.index == 31; }},
    {all, "&BExx is read in the display", [](E e) { return e.reads(0xbe) && !e.now.status_border; }},
    {all, "&BExx is read in the border", [](E e) { return e.reads(0xbe) && e.now.status_border; }},
    {"34", "status 1 is read at C0=R0", [](E e) { return e.reads(0xbf) && e.now.index % 8 == 2 && (e.cycle->data & 1) != 0; }},
    {"34", "status 2 is read before a frame's end", [](E e) { return e.reads(0xbf) && e.now.index % 8 == 3 && (e.cycle->data & 1) == 0; }},
    {all, "mode 0 is shown", [](E e) { return e.shows_mode(0); }},
    {all, "mode 1 is shown", [](E e) { return e.shows_mode(1); }},
    {all, "mode 2 is shown", [](E e) { return e.shows_mode(2); }},
    {all, "mode 3 is shown", [](E e) { return e.shows_mode(3); }},
    {all, "an ink changes in the display", [](E e) { return e.array_was.inks != e.array_now.inks && e.is_shown() && !e.now.in_hsync; }},
    {all, "a mode lands 6 us into HSYNC", [](E e) { return e.array_was.mode != e.array_now.mode && e.array_now.hsync_characters == 7; }},
    {all, "a mode lands as a short HSYNC falls", [](E e) { return e.array_was.mode != e.array_now.mode && e.array_was.hsync_characters < 6; }},
    {all, "an HSYNC under 2 us leaves the mode", [](E e) { return e.counted_line() && e.array_was.hsync_characters == 1 && e.array_now.mode != (e.array_now.rmr & 3); }},
    {all, "the 52nd line interrupts", [](E e) { return e.counted_line() && e.array_was.interrupt_lines == 51; }},
    {all, "VSYNC interrupts at a count of 32 or more", [](E e) { return e.counted_line() && e.array_was.vsync_lines == 1 && e.array_was.interrupt_lines >= 31; }},
    {all, "VSYNC only clears a lower count", [](E e) { return e.counted_line() && e.array_was.vsync_lines == 1 && e.array_was.interrupt_lines < 31; }},
    {all, "a request does not queue", [](E e) { return e.counted_line() && e.array_was.interrupt_lines == 51 && e.array_was.interrupt; }},
    {all, "a late acknowledge clears bit 5", [](E e) { return e.acknowledges() && e.array_was.interrupt_lines >= 32; }},
    {all, "RMR bit 4 clears the count and the request", [](E e) { return e.array_was.interrupt && !e.array_now.interrupt && e.array_was.interrupt_lines % 32 > 0 && e.array_now.interrupt_lines == 0; }},
    {all, "RMR bit 4 beats a line's increment", [](E e) { return e.counted_line() && e.array_now.interrupt_lines == 0 && e.array_was.vsync_lines != 1 && e.array_was.interrupt_lines < 31; }},
    {all, "the vertical blank ends after 26 lines", [](E e) { return e.array_was.vsync_lines == 25 && e.array_now.vsync_lines == 26; }},
    {all, "VSYNC falls inside the vertical pulse", [](E e) { return e.vsync_ended() && e.array_now.vsync_lines >= 2 && e.array_now.vsync_lines < 6; }},
};
// clang-format on

bool concerns(const FunctionalCoverage::Rule& rule, CrtcType type) {
    return std::string_view{rule.types}.find('0' + static_cast<int>(type)) != std::string_view::npos;
}

}  // namespace

FunctionalCoverage::FunctionalCoverage(Machine& machine) : before_{machine.video()} {
    for (const Rule& rule : rules) {
        if (concerns(rule, before_.crtc.type)) unseen_.push_back(&rule);
    }
    machine.trace(*this);
}

void FunctionalCoverage::check(const Event& event) {
    std::erase_if(unseen_, [&](const Rule* rule) { return rule->holds(event); });
}

void FunctionalCoverage::on_video(const VideoStep& step) {
    check({before_.crtc, step.model.crtc().state(), before_.gate_array, step.model.gate_array().state()});
    before_ = step.model.state();
}

void FunctionalCoverage::on_cycle(const MachineCycle& cycle) {
    if (cycle.kind == MachineCycle::in)
        check({before_.crtc, before_.crtc, before_.gate_array, before_.gate_array, &cycle});
}

Points FunctionalCoverage::points() const {
    Points points;
    for (const Rule& rule : rules) {
        if (!concerns(rule, before_.crtc.type)) continue;
        points[fmt::format("type {}: {}", static_cast<int>(before_.crtc.type), rule.name)] =
            std::ranges::count(unseen_, &rule) == 0;
    }
    return points;
}

}  // namespace tribeam
