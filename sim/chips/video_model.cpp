#include "chips/video_model.hpp"

#include <algorithm>
#include <cstring>

namespace tribeam {
namespace {

constexpr std::uint8_t a15 = 0x80;
constexpr std::uint8_t a14 = 0x40;
constexpr std::uint8_t a13 = 0x20;

// When the chips look for an I/O cycle.
constexpr int early_tick = 0;
constexpr int late_tick = 5;

Fetch fetch_at(const CrtcPins& pins, VideoRam ram, int characters_on = 0) {
    const std::uint16_t address = video_address(pins.ma + characters_on, pins.ra);
    Fetch fetch{.de = pins.de};
    std::memcpy(fetch.bytes.data(), &ram[address], fetch.bytes.size());
    return fetch;
}

// One by one. The CRTC has just stored them so, and a wider load would stall until those stores are done.
void copy_pins(const CrtcPins& from, CrtcPins& to) {
    to.ma = from.ma;
    to.ra = from.ra;
    to.de = from.de;
    to.hsync = from.hsync;
    to.vsync = from.vsync;
}

}  // namespace

VideoModel::VideoModel(const VideoState& state)
    : crtc_{state.crtc},
      gate_array_{state.gate_array, state.crtc.type},
      hsync_edges_{SyncEdges::of_hsync(state.crtc.type)},
      vsync_edges_{SyncEdges::of_vsync(state.crtc.type)} {}

inline bool VideoModel::step_crtc(VideoOutputs& outputs) {
    const bool frame_begins = crtc_.step();
    outputs.interrupt = gate_array_.interrupt();
    copy_pins(crtc_.pins(), outputs.crtc);
    return frame_begins;
}

// Half of all I/O only selects a pen or a register. Each cycle also lasts into a second microsecond, with
// nothing more to do. This takes such a microsecond's I/O, and returns false for any other.
inline bool VideoModel::take_if_harmless(const PortPins& port) {
    if (port.m1) return false;
    if ((port.address & a14) != 0) {
        const bool is_taken = (port.address & a15) == 0 && has_tick(port.iorq, late_tick);
        return !is_taken || gate_array_.write_if_invisible(port.data);
    }
    if (!crtc_strobed_) {
        if ((port.address & 3) == 1 && crtc_.write_would_show()) return false;
        const bool is_taken = has_tick(port.iorq, early_tick) ||
                              (has_tick(port.iorq, late_tick) && !is_asic(crtc_.state().type));
        if (is_taken) strobe_crtc(port, Crtc::Arrival::late);
    }
    crtc_strobed_ = crtc_strobed_ && has_last_tick(port.iorq);
    return true;
}

// Neither sync is about to move.
inline bool VideoModel::is_at_rest() const {
    const CrtcPins& pins = crtc_.pins();
    const GateArrayState& seen = gate_array_.state();
    return pins.hsync == (seen.hsync_characters > 0) && pins.vsync == seen.vsync && !crtc_.hsync_dips();
}

[[gnu::flatten]] bool VideoModel::step(const PortPins& port, VideoRam ram, VideoOutputs& outputs) {
    if (is_at_rest() && (port.iorq == 0 || take_if_harmless(port))) {
        gate_array_.step_quietly(fetch_at(crtc_.pins(), ram), outputs.signal);
    } else {
        step_eventfully(port, ram, outputs.signal);
    }
    return step_crtc(outputs);
}

[[gnu::noinline, gnu::flatten]] void VideoModel::step_eventfully(const PortPins& port, VideoRam ram,
                                                                 VideoSignal& signal) {
    gate_array_.step(begin_step(port, ram).inputs, signal);
}

inline void VideoModel::coast(VideoRam ram, std::span<VideoOutputs> outputs) {
    CrtcPins pins;
    copy_pins(crtc_.pins(), pins);
    gate_array_.coast(outputs, [&](int step) { return fetch_at(pins, ram, step); });
    const bool interrupt = gate_array_.interrupt();
    for (VideoOutputs& step : outputs) {
        pins.ma = (pins.ma + 1) & 0x3fff;
        copy_pins(pins, step.crtc);
        step.interrupt = interrupt;
    }
    crtc_.coast(outputs.size());
}

[[gnu::flatten]] VideoModel::IdleRun VideoModel::run_idle(VideoRam ram, std::span<VideoOutputs> outputs) {
    std::size_t done = 0;
    while (done < outputs.size()) {
        if (crtc_.quiet_steps() > 0 && gate_array_.can_coast() && is_at_rest()) {
            const std::size_t length = std::min<std::size_t>(crtc_.quiet_steps(), outputs.size() - done);
            coast(ram, outputs.subspan(done, length));
            done += length;
        } else if (step({}, ram, outputs[done++])) {
            return {done, true};
        }
    }
    return {done, false};
}

VideoModel::Begun VideoModel::begin_step(const PortPins& port, VideoRam ram) {
    Begun begun;
    decode(port, begun);
    // The bytes are latched after any write has acted.
    begun.inputs.fetch = fetch_at(crtc_.pins(), ram);
    if (has_last_tick(port.iorq) && is_taken_a_character_sooner(port)) {
        strobe_crtc(port, Crtc::Arrival::late);
        begun.strobe_tick = ticks_per_character - 1;
    }
    if (!has_last_tick(port.iorq)) crtc_strobed_ = false;
    return begun;
}

bool VideoModel::end_step(const GateArray::Inputs& inputs, VideoOutputs& outputs) {
    gate_array_.step(inputs, outputs.signal);
    return step_crtc(outputs);
}

inline void VideoModel::time_syncs(GateArray::Inputs& inputs) const {
    const CrtcPins& pins = crtc_.pins();
    const GateArrayState& seen = gate_array_.state();
    inputs.hsync = hsync_edges_.ticks(seen.hsync_characters > 0, pins.hsync);
    inputs.vsync = vsync_edges_.ticks(seen.vsync, pins.vsync);
    if (crtc_.hsync_dips()) inputs.hsync &= ~(1 << hsync_edges_.fall);
}

// Neither chip looks at /RD or /WR, so an IN from a write port stores whatever is on the bus.
void VideoModel::decode(const PortPins& port, Begun& begun) {
    GateArray::Inputs& inputs = begun.inputs;
    const auto io_at = [&](int tick) { return !port.m1 && has_tick(port.iorq, tick); };
    inputs.acknowledge = port.m1 && port.iorq != 0;
    if (io_at(late_tick) && (port.address & (a15 | a14)) == a14) inputs.write = port.data;

    const auto look_for_crtc_cycle = [&](int tick, Crtc::Arrival arrival) {
        if (!io_at(tick) || (port.address & a14) != 0) {
            crtc_strobed_ = false;
        } else if (!crtc_strobed_) {
            strobe_crtc(port, arrival);
            begun.strobe_tick = tick;
        }
    };
    look_for_crtc_cycle(early_tick, Crtc::Arrival::early);
    time_syncs(inputs);
    // 4.4.3: an ASIC looks only once, and so takes OUT (C),r a microsecond later.
    if (is_asic(crtc_.state().type)) return;

    const CrtcPins first = crtc_.pins();
    look_for_crtc_cycle(late_tick, Crtc::Arrival::late);
    inputs.hsync ^= hsync_edges_.late_change(first.hsync, crtc_.pins().hsync);
    inputs.vsync ^= vsync_edges_.late_change(first.vsync, crtc_.pins().vsync);
}

void VideoModel::strobe_crtc(const PortPins& port, Crtc::Arrival arrival) {
    crtc_strobed_ = true;
    if ((port.address & 3) == 0) crtc_.select(port.data);
    if ((port.address & 3) == 1) crtc_.write(port.data, arrival);
    if ((port.address & 3) == 3) crtc_.note_read();
}

// Two writes that begin in one character are in time for its step. 13.7.1.1: OUTI to R0 on type 1. 12.5: a
// write to R4 on type 3 that also selects a ROM.
bool VideoModel::is_taken_a_character_sooner(const PortPins& port) const {
    if (crtc_strobed_ || port.m1 || (port.address & (a14 | 3)) != 1) return false;
    const CrtcState& crtc = crtc_.state();
    return (crtc.type == CrtcType::um6845r && crtc.index == 0) ||
           (crtc.type == CrtcType::plus_asic && crtc.index == 4 && (port.address & a13) == 0);
}

bool VideoModel::select(std::uint8_t address, std::uint8_t data) {
    if ((address & a14) != 0)
        return (address & a15) == 0 && data >> 6 == 0 && gate_array_.write_if_invisible(data);
    if ((address & 3) != 0) return false;
    crtc_.select(data);
    return true;
}

std::uint8_t VideoModel::read(std::uint8_t address) const {
    switch (address & (a14 | 3)) {
    case 2: return crtc_.read_status();
    case 3: return crtc_.read();
    default: return 0xff;
    }
}

}  // namespace tribeam
