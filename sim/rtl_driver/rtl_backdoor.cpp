#include "rtl_driver/rtl_backdoor.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <stdexcept>

#include "chips/video_signal.hpp"

namespace tribeam {
namespace {

void list(Registers& all, const std::string& scope, const Registers& registers) {
    for (const auto& [name, value] : registers) all.emplace(fmt::format("{}.{}", scope, name), value);
}

void list_crtc(Registers& all, const std::string& scope, const CrtcState& state) {
    const auto& r = state.r;
    list(all, scope + ".u_registers",
         {{"index_q", state.index},
          {"r0_q", r[0]},
          {"r1_q", r[1]},
          {"r2_q", r[2]},
          {"r3_q", r[3]},
          {"r4_q", r[4]},
          {"r5_q", r[5]},
          {"r6_q", r[6]},
          {"r7_q", r[7]},
          {"skew_q", r[8] >> 4 & 3},
          {"interlace_q", r[8] & 3},
          {"r9_q", r[9]},
          {"r12_q", r[12]},
          {"r13_q", r[13]},
          {"r14_q", r[14]},
          {"r15_q", r[15]}});
    list(all, scope + ".u_horizontal",
         {{"c0_q", state.c0},
          {"c3l_q", state.c3l},
          {"in_hsync_q", state.in_hsync},
          {"was_in_hsync_q", state.was_in_hsync},
          {"hsync_q", state.pins.hsync}});
    list(all, scope + ".u_vertical",
         {{"c4_q", state.c4},
          {"c9_q", state.c9},
          {"c5_q", state.c5},
          {"frames_q", state.frames},
          {"in_adjust_q", state.in_adjust},
          {"in_interlace_line_q", state.in_interlace_line},
          {"frozen_q", state.frozen}});
    list(all, scope + ".u_vertical.u_last_line",
         {{"latch_q", state.last_line},
          {"armed_q", state.adjust_armed},
          {"matched_in_hsync_q", state.matched_in_hsync},
          {"first_line_lock_q", state.first_line_lock}});
    list(all, scope + ".u_vsync",
         {{"c3h_q", state.c3h},
          {"active_q", state.in_vsync},
          {"lost_q", state.vsync_lost},
          {"uncounted_q", state.vsync_line_uncounted},
          {"matched_q", state.r7_matched},
          {"armed_q", state.vsync_armed},
          {"waiting_q", state.vsync_at_half_line},
          {"vsync_q", state.pins.vsync}});
    list(all, scope + ".u_address",
         {{"ma_q", state.pins.ma},
          {"ra_q", state.pins.ra},
          {"ma_row_q", state.ma_row},
          {"reload_stuck_q", state.reload_stuck}});
    list(all, scope + ".u_display",
         {{"h_display_q", state.h_display},
          {"v_display_q", state.v_display},
          {"status_border_q", state.status_border},
          {"history_q", state.de_history},
          {"de_q", state.pins.de}});
}

void list_gate_array(Registers& all, const std::string& scope, const GateArrayState& state) {
    const int hsync_age = state.hsync_characters;
    list(all, scope, {{"mode_written_q", state.rmr & 3}, {"mode_q", state.mode}});
    list(all, scope + ".u_sync",
         {{"hsync_q", hsync_age > 0},
          {"vsync_q", state.vsync},
          {"characters_q", std::min(hsync_age, 6)},
          {"pulse_due_q", hsync_age >= 2 && hsync_age <= 6},
          {"lines_q", state.vsync_lines}});
    list(all, scope + ".u_interrupt", {{"count_q", state.interrupt_lines}, {"request_q", state.interrupt}});

    // The shifter matters only in mode 2, which has loaded it a tick ago.
    const int even = (state.pipeline.de & 1) << 8 | state.pipeline.bytes[0];
    const int odd = (state.pipeline.de >> 1) << 8 | state.pipeline.bytes[1];
    const std::string pixels = scope + ".u_pixels";
    list(all, pixels,
         {{"pen_q", state.pen},
          {"mode_q", state.mode},
          {"even_q", even},
          {"odd_q", odd},
          {"shifter_q", even}});
    for (int pen = 0; pen <= GateArrayState::border; ++pen) {
        list(all, pixels, {{fmt::format("inks_q[{}]", pen), rgb_of(state.inks[pen])}});
    }
}

}  // namespace

Registers registers_for(const GateArrayState& state, const std::string& scope) {
    Registers all;
    list_gate_array(all, scope, state);
    return all;
}

Registers registers_for(const VideoState& state) {
    Registers all = registers_for(state.gate_array, "u_video.u_gate_array");
    list_crtc(all, "u_video.u_crtc", state.crtc);
    return all;
}

void load_registers(std::span<const RtlSignal> signals, const Registers& registers) {
    for (const auto& [path, value] : registers) {
        const auto signal = std::ranges::find(signals, path, &RtlSignal::path);
        if (signal == signals.end()) throw std::logic_error{"the RTL has no register " + path};
        std::memcpy(signal->place, &value, signal->bytes);
    }
}

}  // namespace tribeam
