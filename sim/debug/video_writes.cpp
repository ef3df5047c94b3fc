#include "debug/video_writes.hpp"

#include <algorithm>
#include <utility>

namespace tribeam {
namespace {

// The tick from which a new ink shows: Compendium 9.2.2.
Ticks ink_delay(const VideoModel& model) {
    const CrtcType type = model.crtc().state().type;
    const bool is_early = type == CrtcType::pre_asic && model.gate_array().state().mode == 2;
    return Ticks{type == CrtcType::plus_asic ? 4 : is_early ? 7 : 8};
}

}  // namespace

// The Gate Array looks at the bus in tick 5. The CRTC looks in ticks 0 and 5, and an ASIC only in tick 0.
VideoWriteDecoder::Taken VideoWriteDecoder::follow(const VideoStep& step) {
    const PortPins& port = step.port;
    if (port.iorq == 0 || port.m1) return {};
    const bool at_tick_0 = (port.iorq & 1) != 0;
    const bool at_tick_5 = (port.iorq >> 5 & 1) != 0;
    const bool crtc_looks = at_tick_0 || (at_tick_5 && !is_asic(step.model.crtc().state().type));
    Taken taken;
    if ((port.address & 0xc0) == 0x40 && at_tick_5 && !std::exchange(gate_array_has_taken_, true))
        taken.gate_array = port.data;
    if ((port.address & 0x43) == 0x01 && crtc_looks && !std::exchange(crtc_has_taken_, true))
        taken.crtc = port.data;
    if (!has_last_tick(port.iorq)) gate_array_has_taken_ = crtc_has_taken_ = false;
    return taken;
}

void VideoWriteLog::follow(const VideoStep& step, std::uint16_t pc, const InstructionBytes& instruction) {
    const CrtcState& crtc = step.model.crtc().state();
    const GateArrayState& gate_array = step.model.gate_array().state();
    const std::array<std::uint8_t, 4> others{gate_array.rmr, gate_array.mode, crtc.r[12], crtc.r[13]};
    if (step.port.iorq != 0 || gate_array.inks != inks_ || others != others_ || !is_up_to_date_) {
        // The Gate Array latches a mode before it takes that microsecond's write.
        latch_mode(step);
        take_writes(step, pc, instruction);
        latch_mode(step);
        take_unexplained_values(step);
        inks_ = gate_array.inks;
        others_ = others;
        is_up_to_date_ = true;
    }
    if (crtc.c0 == crtc.r[1] + 1) passed_r1_ = step.time;
    if (crtc.c0 == 0) load_start_address(step);
}

void VideoWriteLog::take_writes(const VideoStep& step, std::uint16_t pc,
                                const InstructionBytes& instruction) {
    const auto [gate_array, crtc] = decoder_.follow(step);
    const auto take = [&](int setting, Ticks delay, int value) {
        add(setting, step.time + delay, {value, pc, step.time, step.beam, instruction});
    };
    if (gate_array && *gate_array >> 6 == 1)
        take(step.model.gate_array().state().pen, ink_delay(step.model), *gate_array & 0x1f);
    if (gate_array && *gate_array >> 6 == 2) take(written_mode, {}, *gate_array & 3);
    const int index = step.model.crtc().state().index;
    if (crtc && index == 12) take(written_r12, {}, *crtc & Crtc::register_masks[12]);
    if (crtc && index == 13) take(written_r13, {}, *crtc);
}

// What the machine started with, or was given by a debugger.
void VideoWriteLog::take_unexplained_values(const VideoStep& step) {
    const CrtcState& crtc = step.model.crtc().state();
    const GateArrayState& gate_array = step.model.gate_array().state();
    const auto expect = [&](int setting, int value) {
        if (entries_[setting].empty() || entries_[setting].back().write.value != value)
            add(setting, step.time, {.value = value, .time = step.time});
    };
    for (int pen = 0; pen <= GateArrayState::border; ++pen) expect(pen, gate_array.inks[pen]);
    expect(written_mode, gate_array.rmr & 3);
    expect(latched_mode, gate_array.mode);
    expect(written_r12, crtc.r[12]);
    expect(written_r13, crtc.r[13]);
    if (entries_[loaded_r12].empty()) expect(loaded_r12, crtc.r[12]);
    if (entries_[loaded_r13].empty()) expect(loaded_r13, crtc.r[13]);
}

// A write of the mode that is already in effect counts at once.
void VideoWriteLog::latch_mode(const VideoStep& step) {
    if (entries_[written_mode].empty()) return;
    const VideoWrite& written = entries_[written_mode].back().write;
    if (written.value == step.model.gate_array().state().mode) add(latched_mode, step.time, written);
}

// Compendium 20.3: types 0, 3 and 4 load it as a frame begins, and type 1 on each line of the first row.
// Type 2 loads it where the frame's last line passes R1.
void VideoWriteLog::load_start_address(const VideoStep& step) {
    const CrtcState& crtc = step.model.crtc().state();
    const bool frame_begins = std::exchange(frame_begins_, false);
    if (crtc.type == CrtcType::um6845r ? !crtc.reloads_start : !frame_begins) return;
    const Microseconds loaded = crtc.type == CrtcType::mc6845 ? passed_r1_ : step.time;
    add(loaded_r12, step.time + Microseconds{1}, in_effect(written_r12, loaded));
    add(loaded_r13, step.time + Microseconds{1}, in_effect(written_r13, loaded));
}

void VideoWriteLog::add(int setting, Ticks from, const VideoWrite& write) {
    std::deque<Entry>& entries = entries_[setting];
    const auto identity = [](const VideoWrite& one) { return std::tie(one.value, one.pc, one.time); };
    if (!entries.empty() && identity(entries.back().write) == identity(write)) return;
    entries.push_back({from, write});
    while (entries.size() > 1 && entries[1].from < from - furthest_step_back) entries.pop_front();
}

VideoWrite VideoWriteLog::in_effect(int setting, Ticks time) const {
    const std::deque<Entry>& entries = entries_[setting];
    if (entries.empty()) return {};
    const auto later = std::ranges::upper_bound(entries, time, {}, &Entry::from);
    return (later == entries.begin() ? later : later - 1)->write;
}

void VideoWriteLog::forget_from(Microseconds time) {
    for (std::deque<Entry>& entries : entries_) {
        while (!entries.empty() && entries.back().write.time >= time) entries.pop_back();
        // A start address that was loaded at this very time stays, as its microsecond is not run again.
        while (!entries.empty() && entries.back().from > time) entries.pop_back();
    }
    decoder_ = {};
    is_up_to_date_ = frame_begins_ = false;
}

}  // namespace tribeam
