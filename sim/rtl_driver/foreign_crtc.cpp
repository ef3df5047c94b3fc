#include "rtl_driver/foreign_crtc.hpp"

#include <utility>

#include "base/files.hpp"
#include "base/input_error.hpp"

namespace tribeam {
namespace {

// Twice what counters that have overflowed can take.
constexpr int longest_wait = 2 * 128 * 32 * 256;

std::optional<int> time_to_vsync(bool is_high, const auto& step) {
    for (int time = 1; time < longest_wait; ++time) {
        const bool was_high = std::exchange(is_high, step());
        if (is_high && !was_high) return time;
    }
    return std::nullopt;
}

}  // namespace

void start_foreign_crtc(VideoRtl& rtl, const VideoState& state) {
    Crtc model{state.crtc};
    const auto step_model = [&] {
        model.step();
        return model.pins().vsync;
    };
    const std::optional<int> first = time_to_vsync(state.crtc.pins.vsync, step_model);
    const std::optional<int> period = time_to_vsync(true, step_model);
    if (!first || !period)
        throw InputError{"CRTC_RTL", "your CRTC can only start from registers that give a VSYNC"};

    const Bytes ram(VideoRam::extent);
    VideoOutputs outputs;
    const auto step = [&](const PortPins& port = {}) {
        rtl.step(port, VideoRam{ram}, outputs);
        return outputs.crtc.vsync;
    };
    const auto out = [&](std::uint8_t port, std::uint8_t value) {
        step({.iorq = 0xff, .address = port, .data = value});
        step();
    };
    rtl.load({});
    rtl.reset();
    for (std::size_t index = 0; index < state.crtc.r.size(); ++index) {
        out(0xbc, index);
        out(0xbd, state.crtc.r[index]);
    }
    out(0xbc, state.crtc.index);
    // The first frames can be odd ones. If it never gets there, lockstep will say so.
    for (int frame = 0; frame < 3; ++frame) time_to_vsync(true, step);
    for (int time = 0; time < 2 * *period - *first; ++time) step();
    rtl.load(registers_for(state.gate_array, video_scope));
}

}  // namespace tribeam
