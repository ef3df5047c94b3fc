#include "chips/video_model.hpp"

namespace tribeam {
namespace {

constexpr std::uint8_t a15 = 0x80;
constexpr std::uint8_t a14 = 0x40;
constexpr std::uint8_t a13 = 0x20;

}  // namespace

VideoModel::VideoModel(const VideoState& state)
    : crtc_{state.crtc},
      gate_array_{state.gate_array, state.crtc.type},
      hsync_edges_{SyncEdges::of_hsync(state.crtc.type)},
      vsync_edges_{SyncEdges::of_vsync(state.crtc.type)} {}

inline bool VideoModel::step_crtc(VideoOutputs& outputs) {
    const bool frame_begins = crtc_.step();
    outputs.interrupt = gate_array_.interrupt();
    outputs.crtc = crtc_.pins();
    return frame_begins;
}

bool VideoModel::step(const PortPins& port, VideoRam ram, VideoOutputs& outputs) {
    const CrtcPins& pins = crtc_.pins();
    const GateArrayState& seen = gate_array_.state();
    if (port.iorq == 0 && !crtc_strobed_ && pins.hsync == (seen.hsync_characters > 0) &&
        pins.vsync == seen.vsync && !crtc_.hsync_dips()) {
        gate_array_.step_quietly(fetch(ram), outputs.signal);
    } else {
        gate_array_.step(begin_step(port, ram).inputs, outputs.signal);
    }
    return step_crtc(outputs);
}

inline Fetch VideoModel::fetch(VideoRam ram) const {
    const CrtcPins& pins = crtc_.pins();
    const std::uint16_t address = video_address(pins.ma, pins.ra);
    return {.bytes = {ram[address], ram[address + 1]}, .de = pins.de};
}

VideoModel::Begun VideoModel::begin_step(const PortPins& port, VideoRam ram) {
    Begun begun;
    decode(port, begun);
    // The bytes are latched after any write has acted.
    begun.inputs.fetch = fetch(ram);
    if (has_last_tick(port.iorq) && is_taken_a_character_sooner(port)) {
        strobe_crtc(port, Crtc::Arrival::late);
        begun.strobe_tick = ticks_per_character - 1;
    }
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
    const auto io_at = [&](int tick) { return !port.m1 && (port.iorq >> tick & 1) != 0; };
    inputs.acknowledge = port.m1 && port.iorq != 0;
    if (io_at(5) && (port.address & (a15 | a14)) == a14) inputs.write = port.data;

    const auto look_for_crtc_cycle = [&](int tick, Crtc::Arrival arrival) {
        if (!io_at(tick) || (port.address & a14) != 0) {
            crtc_strobed_ = false;
        } else if (!crtc_strobed_) {
            strobe_crtc(port, arrival);
            begun.strobe_tick = tick;
        }
    };
    look_for_crtc_cycle(0, Crtc::Arrival::early);
    time_syncs(inputs);
    // 4.4.3: an ASIC looks only once, and so takes OUT (C),r a microsecond later.
    if (is_asic(crtc_.state().type)) return;

    const CrtcPins first = crtc_.pins();
    look_for_crtc_cycle(5, Crtc::Arrival::late);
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

std::uint8_t VideoModel::read(std::uint8_t address) const {
    switch (address & (a14 | 3)) {
    case 2: return crtc_.read_status();
    case 3: return crtc_.read();
    default: return 0xff;
    }
}

}  // namespace tribeam
