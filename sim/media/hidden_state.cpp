#include "media/hidden_state.hpp"

#include <nlohmann/json.hpp>

namespace tribeam {
namespace {

constexpr int format = 1;

// Calls field(name, member, lowest, highest). The names are the file format: add to them, and change none.
template <typename Machine, typename Field>
void for_each_field(Machine& machine, Field field) {
    const auto flag = [&](const char* name, auto& member) { field(name, member, 0, 1); };

    auto& cpu = machine.cpu;
    field("z80.wz", cpu.wz, 0, 0xffff);
    field("z80.q", cpu.q, 0, 0xff);
    field("z80.prefix", cpu.prefix, 0, 2);
    field("z80.phase", machine.cpu_phase, -2, 1);
    flag("z80.halted", cpu.halted);
    flag("z80.after_ei", cpu.after_ei);
    flag("z80.after_ld_a_ir", cpu.after_ld_a_ir);

    auto& crtc = machine.video.crtc;
    field("crtc.c5", crtc.c5, 0, 31);
    field("crtc.frames", crtc.frames, 0, 31);
    field("crtc.ma", crtc.pins.ma, 0, 0x3fff);
    field("crtc.ma_row", crtc.ma_row, 0, 0x3fff);
    field("crtc.ra", crtc.pins.ra, 0, 31);
    field("crtc.de", crtc.pins.de, 0, 3);
    field("crtc.de_history", crtc.de_history, 0, 15);
    flag("crtc.hsync", crtc.pins.hsync);
    flag("crtc.vsync", crtc.pins.vsync);
    flag("crtc.h_display", crtc.h_display);
    flag("crtc.v_display", crtc.v_display);
    flag("crtc.was_in_hsync", crtc.was_in_hsync);
    flag("crtc.in_interlace_line", crtc.in_interlace_line);
    flag("crtc.r7_matched", crtc.r7_matched);
    flag("crtc.vsync_at_half_line", crtc.vsync_at_half_line);
    flag("crtc.last_line", crtc.last_line);
    flag("crtc.adjust_armed", crtc.adjust_armed);
    flag("crtc.vsync_armed", crtc.vsync_armed);
    flag("crtc.vsync_line_uncounted", crtc.vsync_line_uncounted);
    flag("crtc.frozen", crtc.frozen);
    flag("crtc.reload_stuck", crtc.reload_stuck);
    flag("crtc.status_border", crtc.status_border);
    flag("crtc.vsync_lost", crtc.vsync_lost);
    flag("crtc.matched_in_hsync", crtc.matched_in_hsync);
    flag("crtc.first_line_lock", crtc.first_line_lock);

    auto& gate_array = machine.video.gate_array;
    field("gate_array.mode", gate_array.mode, 0, 3);
    field("gate_array.hsync_characters", gate_array.hsync_characters, 0, 7);
    field("gate_array.vsync_lines", gate_array.vsync_lines, 0, GateArrayState::vblank_lines);
    flag("gate_array.vsync", gate_array.vsync);
    field("gate_array.even_byte", gate_array.pipeline.bytes[0], 0, 0xff);
    field("gate_array.odd_byte", gate_array.pipeline.bytes[1], 0, 0xff);
    field("gate_array.de", gate_array.pipeline.de, 0, 3);

    auto& monitor = machine.monitor;
    const auto ticks = [&](const char* name, auto& member) { field(name, member, -8192, 8192); };
    field("monitor.line", monitor.line, 0, Monitor::longest_field);
    ticks("monitor.x", monitor.x);
    ticks("monitor.line_length", monitor.line_length);
    ticks("monitor.period", monitor.period);
    ticks("monitor.pulse_length", monitor.pulse_length);
    ticks("monitor.since_pulse", monitor.since_pulse);
    ticks("monitor.pulse_interval", monitor.pulse_interval);
    ticks("monitor.phase_error", monitor.phase_error);
    flag("monitor.pulse_in_line", monitor.pulse_in_line);
    flag("monitor.broad_pulse_in_line", monitor.broad_pulse_in_line);
    flag("monitor.broad_pulse_in_last_line", monitor.broad_pulse_in_last_line);
}

int number_of(TStates time) {
    return static_cast<int>(time.count());
}

int number_of(auto value) {
    return static_cast<int>(value);
}

}  // namespace

Bytes encode_hidden_state(const MachineState& machine) {
    nlohmann::json fields{{"format", format}};
    for_each_field(machine, [&](const char* name, auto value, int, int) { fields[name] = number_of(value); });
    const std::string text = fields.dump();
    return {text.begin(), text.end()};
}

void decode_hidden_state(const ByteReader& chunk, MachineState& machine) {
    const auto damaged = [&](std::string_view part) {
        return chunk.error(fmt::format("the {} chunk is damaged ({})", hidden_state_chunk, part));
    };
    const auto fields = nlohmann::json::parse(chunk.rest().begin(), chunk.rest().end(), nullptr, false);
    if (!fields.contains("format")) throw damaged("format");
    if (fields["format"] != format)
        throw chunk.error("saved by a later tribeam, in a format that this one lacks");

    for_each_field(machine, [&]<typename Value>(const char* name, Value& member, int lowest, int highest) {
        const auto value = fields.find(name);
        if (value == fields.end()) return;
        if (!value->is_number_integer() || *value < lowest || *value > highest) throw damaged(name);
        member = static_cast<Value>(value->template get<int>());
    });
    if (!Monitor::is_possible(machine.monitor)) throw damaged("monitor");
}

}  // namespace tribeam
