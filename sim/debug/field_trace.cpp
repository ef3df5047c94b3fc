#include "debug/field_trace.hpp"

#include <utility>

namespace tribeam {

void FieldTrace::on_cycle(const MachineCycle& cycle) {
    if (newer_.empty()) return;
    if (cycle.kind == MachineCycle::out) newer_.back().back().marks |= port_write;
    if (cycle.kind == MachineCycle::acknowledge) newer_.back().back().marks |= interrupt;
}

void FieldTrace::on_video(const VideoStep& step) {
    if (std::exchange(newer_number_, step.beam.field) != step.beam.field) older_ = std::exchange(newer_, {});
    while (std::ssize(newer_) <= step.beam.line)
        newer_.emplace_back().reserve(Monitor::raster_width / ticks_per_character);

    const GateArrayState& gate_array = step.model.gate_array().state();
    std::uint8_t marks = std::exchange(next_marks_, 0);
    if (step.crtc.hsync || gate_array.vsync_lines < GateArrayState::vblank_lines) marks |= blanking;
    if (has_last_tick(step.outputs.signal.sync)) marks |= sync;
    newer_.back().push_back({step.time, step.beam, step.raster_x, pc_, marks,
                             video_address(step.crtc.ma, step.crtc.ra), gate_array.pipeline,
                             gate_array.mode});
    video_writes_.follow(
        step, pc_, step.port.iorq == 0 ? InstructionBytes{} : instruction_bytes(machine_.memory(), pc_));
}

void FieldTrace::on_rewind(const Moment& moment) {
    older_.clear();
    newer_.clear();
    newer_number_ = moment.field;
    video_writes_.forget_from(moment.time);
}

void FieldTrace::on_restart(const Moment& moment) {
    on_rewind(moment);
    video_writes_ = {};
}

}  // namespace tribeam
