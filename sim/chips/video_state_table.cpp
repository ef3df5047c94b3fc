#include "chips/video_state_table.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tribeam {
namespace {

void list_crtc_registers(StateTable& table, CrtcState& crtc) {
    const std::string scope = "u_crtc.u_registers.";
    table.add("crtc.type", crtc.type, 0, 4);
    table.add("crtc.index", crtc.index, 0, 31, scope + "index_q");
    for (std::size_t n = 0; n < crtc.r.size(); ++n) {
        // The RTL keeps R8 as its two fields, and has no cursor for R10 and R11 to shape.
        const bool has_twin = n != 8 && n != 10 && n != 11;
        table.add(fmt::format("crtc.r{}", n), crtc.r[n], 0, Crtc::register_masks[n],
                  has_twin ? fmt::format("{}r{}_q", scope, n) : "");
    }
    table.add_flip_flop(scope + "skew_q", crtc.r[8] >> 4 & 3);
    table.add_flip_flop(scope + "interlace_q", crtc.r[8] & 3);
    for (const char* name : {"wrote_q", "was_q", "late_q"}) table.add_transient_flip_flop(scope + name);
}

void list_crtc_counters(StateTable& table, CrtcState& crtc) {
    std::string scope = "u_crtc.u_horizontal.";
    table.add("crtc.c0", crtc.c0, scope + "c0_q");
    table.add("crtc.c3l", crtc.c3l, 0, 15, scope + "c3l_q");
    table.add("crtc.in_hsync", crtc.in_hsync, scope + "in_hsync_q");
    table.add("crtc.was_in_hsync", crtc.was_in_hsync, scope + "was_in_hsync_q");
    table.add("crtc.hsync", crtc.pins.hsync, scope + "hsync_q");

    scope = "u_crtc.u_vertical.";
    const std::string raster = "u_crtc.u_raster.";
    table.add("crtc.c4", crtc.c4, 0, 127, scope + "c4_q");
    table.add("crtc.c9", crtc.c9, 0, 31, raster + "c9_q");
    table.add("crtc.c5", crtc.c5, 0, 31, scope + "c5_q");
    table.add("crtc.c9_ivm", crtc.c9_ivm, 0, 31, raster + "c9_ivm_q");
    table.add("crtc.frames", crtc.frames, 0, 31, raster + "frames_q");
    table.add("crtc.in_adjust", crtc.in_adjust, scope + "in_adjust_q");
    table.add("crtc.in_interlace_line", crtc.in_interlace_line, scope + "in_interlace_line_q");
    table.add("crtc.frozen", crtc.frozen, scope + "frozen_q");

    scope = "u_crtc.u_vertical.u_last_line.";
    table.add("crtc.last_line", crtc.last_line, scope + "last_line_q");
    table.add("crtc.adjust_armed", crtc.adjust_armed, scope + "armed_q");
    table.add("crtc.matched_in_hsync", crtc.matched_in_hsync, scope + "matched_in_hsync_q");
    table.add("crtc.first_line_lock", crtc.first_line_lock, scope + "first_line_lock_q");

    scope = "u_crtc.u_vsync.";
    table.add("crtc.c3h", crtc.c3h, 0, 15, scope + "c3h_q");
    table.add("crtc.in_vsync", crtc.in_vsync, scope + "active_q");
    table.add("crtc.vsync_lost", crtc.vsync_lost, scope + "lost_q");
    table.add("crtc.vsync_line_uncounted", crtc.vsync_line_uncounted, scope + "uncounted_q");
    table.add("crtc.r7_matched", crtc.r7_matched, scope + "matched_q");
    table.add("crtc.vsync_armed", crtc.vsync_armed, scope + "armed_q");
    table.add("crtc.vsync_at_half_line", crtc.vsync_at_half_line, scope + "at_half_line_q");
    table.add("crtc.vsync_at_next_line", crtc.vsync_at_next_line, scope + "at_next_line_q");
    table.add("crtc.vsync", crtc.pins.vsync, scope + "vsync_q");

    scope = "u_crtc.u_address.";
    table.add("crtc.ma", crtc.pins.ma, 0, 0x3fff, scope + "ma_q");
    table.add("crtc.ra", crtc.pins.ra, 0, 31, raster + "ra_q");
    table.add("crtc.ma_row", crtc.ma_row, 0, 0x3fff, scope + "ma_row_q");
    table.add("crtc.reload_stuck", crtc.reloads_start, scope + "reloads_q");
    table.add("crtc.saves_fail", crtc.saves_fail, scope + "saves_fail_q");

    scope = "u_crtc.u_display.";
    table.add("crtc.h_display", crtc.h_display, scope + "h_display_q");
    table.add("crtc.v_display", crtc.v_display, scope + "v_display_q");
    table.add("crtc.r6_met", crtc.r6_met, scope + "r6_met_q");
    table.add("crtc.status_border", crtc.status_border, scope + "status_border_q");
    table.add("crtc.de_history", crtc.de_history, 0, 15, scope + "history_q");
    table.add("crtc.de", crtc.pins.de, 0, 3, scope + "de_q");
    table.add("crtc.status_pen", crtc.status_pen, "u_crtc.u_readback.pen_q");
}

void list_gate_array_sync(StateTable& table, GateArrayState& gate_array) {
    const std::string scope = "u_gate_array.u_sync.";
    const int hsync_age = gate_array.hsync_characters;
    table.add("gate_array.hsync_characters", gate_array.hsync_characters, 0, 7);
    table.add_flip_flop(scope + "hsync_q", hsync_age > 0);
    table.add_flip_flop(scope + "characters_q", std::min(hsync_age, 6));
    table.add_flip_flop(scope + "pulse_due_q", hsync_age >= 2 && hsync_age <= 6);
    table.add("gate_array.vsync", gate_array.vsync, scope + "vsync_q");
    table.add("gate_array.vsync_lines", gate_array.vsync_lines, 0, GateArrayState::vblank_lines,
              scope + "lines_q");
    table.add_transient_flip_flop(scope + "sync_no");

    table.add("gate_array.interrupt_lines", gate_array.interrupt_lines, 0, 63,
              "u_gate_array.u_interrupt.count_q");
    table.add("gate_array.interrupt", gate_array.interrupt, "u_gate_array.u_interrupt.request_q");
    table.add("gate_array.interrupt_tick", gate_array.interrupt_tick, 0, 15);
}

void list_gate_array_pixels(StateTable& table, GateArrayState& gate_array) {
    const std::string scope = "u_gate_array.u_pixels.";
    table.add("gate_array.pen", gate_array.pen, 0, GateArrayState::border, scope + "pen_q");
    table.add_each("gate_array.ink", gate_array.inks, 0, 31);
    for (int pen = 0; pen <= GateArrayState::border; ++pen)
        table.add_flip_flop(fmt::format("{}inks_q[{}]", scope, pen), rgb_of(gate_array.inks[pen]));
    table.add_flip_flop(scope + "mode_q", gate_array.mode);

    auto& [bytes, de] = gate_array.pipeline;
    table.add("gate_array.even_byte", bytes[0]);
    table.add("gate_array.odd_byte", bytes[1]);
    table.add("gate_array.de", de, 0, 3);
    const int even = (de & 1) << 8 | bytes[0];
    table.add_flip_flop(scope + "even_q", even);
    table.add_flip_flop(scope + "odd_q", (de >> 1) << 8 | bytes[1]);
    // The shifter matters only in mode 2, which has loaded it a tick ago.
    table.add_flip_flop(scope + "shifter_q", even);
    for (const char* name : {"new_ink_q", "ink_pending_q", "rgb_o"})
        table.add_transient_flip_flop(scope + name);
}

}  // namespace

void list_state(StateTable& table, VideoState& video) {
    list_crtc_registers(table, video.crtc);
    list_crtc_counters(table, video.crtc);
    list_state(table, video.gate_array);
    table.add_flip_flop("u_hsync_pin.pin_q", video.gate_array.hsync_characters > 0);
    table.add_flip_flop("u_vsync_pin.pin_q", video.gate_array.vsync);
    table.add_transient_flip_flop("u_sequencer.tick_q");
    table.add_transient_flip_flop("u_port_decoder.crtc_strobed_q");
}

void list_state(StateTable& table, GateArrayState& gate_array) {
    table.add("gate_array.rmr", gate_array.rmr, 0, 15);
    table.add_flip_flop("u_gate_array.mode_written_q", gate_array.rmr & 3);
    table.add("gate_array.mode", gate_array.mode, 0, 3, "u_gate_array.mode_q");
    list_gate_array_sync(table, gate_array);
    list_gate_array_pixels(table, gate_array);
}

void list_state(StateTable& table, MonitorState& monitor) {
    const auto add_ticks = [&](const char* name, std::int16_t& member) {
        table.add(name, member, -8192, 8192);
    };
    table.add("monitor.line", monitor.line, 0, Monitor::longest_field);
    add_ticks("monitor.x", monitor.x);
    add_ticks("monitor.line_length", monitor.line_length);
    add_ticks("monitor.period", monitor.period);
    add_ticks("monitor.pulse_length", monitor.pulse_length);
    add_ticks("monitor.since_pulse", monitor.since_pulse);
    add_ticks("monitor.pulse_interval", monitor.pulse_interval);
    add_ticks("monitor.phase_error", monitor.phase_error);
    add_ticks("monitor.last_error", monitor.last_error);
    table.add("monitor.pulse_in_line", monitor.pulse_in_line);
    table.add("monitor.broad_pulse_in_line", monitor.broad_pulse_in_line);
    table.add("monitor.broad_pulse_in_last_line", monitor.broad_pulse_in_last_line);
    table.add_rule("monitor", [&monitor] { return Monitor::is_possible(monitor); });
}

}  // namespace tribeam
