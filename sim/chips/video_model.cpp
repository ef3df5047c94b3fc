#include "chips/video_model.hpp"

namespace tribeam {
namespace {

constexpr std::uint8_t a15 = 0x80;
constexpr std::uint8_t a14 = 0x40;

}  // namespace

VideoModel::VideoModel(const VideoState& state)
    : crtc_{state.crtc}, gate_array_{state.gate_array, state.crtc.type} {}

bool VideoModel::step(const PortPins& port, VideoRam ram, VideoOutputs& outputs) {
    const CrtcPins& pins = crtc_.pins();
    const std::uint16_t address = video_address(pins.ma, pins.ra);
    GateArray::Inputs inputs;
    inputs.hsync = pins.hsync;
    inputs.vsync = pins.vsync;
    inputs.fetch = {.bytes = {ram[address], ram[address + 1]}, .de = pins.de};
    if (port.iorq != 0 || crtc_strobed_) decode(port, inputs);

    const bool frame_begins = crtc_.step();
    gate_array_.step(inputs, outputs.signal);
    outputs.interrupt = gate_array_.interrupt();
    outputs.crtc = crtc_.pins();
    return frame_begins;
}

// Neither chip looks at /RD or /WR, so an IN from a write port stores whatever is on the bus.
void VideoModel::decode(const PortPins& port, GateArray::Inputs& inputs) {
    const auto io_at = [&](int tick) { return !port.m1 && (port.iorq >> tick & 1) != 0; };
    inputs.acknowledge = port.m1 && port.iorq != 0;
    if (io_at(5) && (port.address & (a15 | a14)) == a14) inputs.write = port.data;

    // The ASICs look earlier in the microsecond, and so take OUT (C),r a microsecond later.
    const bool strobed = io_at(is_asic(crtc_.state().type) ? 0 : 5) && (port.address & a14) == 0;
    if (strobed && !crtc_strobed_) {
        if ((port.address & 3) == 0) crtc_.select(port.data);
        if ((port.address & 3) == 1) crtc_.write(port.data);
    }
    crtc_strobed_ = strobed;
}

std::uint8_t VideoModel::read(std::uint8_t address) const {
    switch (address & (a14 | 3)) {
    case 2: return crtc_.read_status();
    case 3: return crtc_.read();
    default: return 0xff;
    }
}

}  // namespace tribeam
