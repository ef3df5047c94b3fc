#include "debug/frame_recorder.hpp"

#include <utility>

namespace tribeam {

FrameRecorder::FrameRecorder(Machine& machine, const Symbols& symbols) {
    machine.observe(*this);
    if (!symbols.contains("frame_erase")) return;
    // Two symbols can share an address, and are then passed in this order.
    for (const auto& [name, phase] : {std::pair{"frame_flipped", Phase::flipped},
                                      {"frame_flipped_in_read", Phase::flipped},
                                      {"frame_erase", Phase::erasing},
                                      {"frame_draw", Phase::drawing},
                                      {"frame_wait", Phase::waiting},
                                      {"frame_stop", Phase::starting}}) {
        if (!symbols.contains(name)) continue;
        entries_.emplace(symbols.at(name), phase);
        machine.probe(symbols.at(name));
    }
}

void FrameRecorder::on_probe(std::uint16_t address, Microseconds time) {
    const auto [first, last] = entries_.equal_range(address);
    for (auto entry = first; entry != last; ++entry) enter(entry->second, time);
}

void FrameRecorder::enter(Phase phase, Microseconds time) {
    if (phase_ == Phase::erasing) in_work_.erase += time - phase_start_;
    if (phase_ == Phase::drawing) in_work_.draw += time - phase_start_;
    if (phase == Phase::flipped && phase_ == Phase::waiting) flipped_ = std::exchange(in_work_, {});
    phase_ = phase;
    phase_start_ = time;
}

// A split screen has several CRTC frames in a field. The first stands for the field.
void FrameRecorder::follow_start_address(std::int64_t field, int address) {
    if (last_start_ && last_start_->field == field) return;
    if (last_start_ && last_start_->address != address) flipped_.emplace();
    last_start_ = {field, address};
}

void FrameRecorder::on_crtc_frame(const Beam& beam, int start_address, PageView page) {
    if (!has_symbols()) follow_start_address(beam.field, start_address);
    if (!flipped_) return;
    flipped_->shown_at_field = beam.field;
    frames_.push_back(*flipped_);
    flipped_.reset();
    page_.assign(page.begin(), page.end());
}

// The frame that was in work then goes unrecorded.
void FrameRecorder::on_rewind(const Moment& moment) {
    std::erase_if(frames_, [&](const FrameRecord& frame) { return frame.shown_at_field >= moment.field; });
    phase_ = Phase::starting;
    in_work_ = {};
    last_start_.reset();
    flipped_.reset();
}

void FrameRecorder::on_visible_write() {
    if (phase_ != Phase::starting || entries_.empty()) ++visible_page_writes_;
}

}  // namespace tribeam
