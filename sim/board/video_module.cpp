#include "board/video_module.hpp"

#include <algorithm>

namespace tribeam {

VideoModule::VideoModule(const sc_core::sc_module_name& name, const MachineState& state,
                         const Backplane& backplane)
    : Device{name},
      engine_{state.video,
              state.monitor,
              backplane.find<WatchedRam>().video_ram(),
              backplane.outside.options,
              backplane.origin,
              backplane.outside.findings} {
    io.register_b_transport(this, &VideoModule::access);
    SC_METHOD(fly_back);
    sensitive << resumed_;
    dont_initialize();
}

void VideoModule::plug_in(Backplane& backplane) {
    ram(backplane.find<WatchedRam>());
    backplane.io.attach(io, [](unsigned port) { return is_low(port, 15) || is_low(port, 14); });
}

void VideoModule::save(MachineState& state) const {
    state.video = engine_.state();
    state.monitor = engine_.monitor().state();
}

void VideoModule::pause_at(std::int64_t field, Microseconds time) {
    pause_field_ = field;
    pause_time_ = time;
    resumed_.notify(sc_core::SC_ZERO_TIME);
}

void VideoModule::fly_back() {
    const Microseconds now = time_after(sc_core::SC_ZERO_TIME);
    engine_.settle(now);
    if (engine_.beam().field >= pause_field_ || now >= pause_time_ || engine_.mismatch()) {
        sc_core::sc_pause();
        return;
    }
    const Microseconds next = std::min(engine_.now() + engine_.monitor().rest_of_line(), pause_time_);
    ram->watch(engine_.blocks_in_reach());
    horizon.write(to_sc_time(next));
    next_trigger(to_sc_time(next - now));
}

void VideoModule::access(tlm::tlm_generic_payload& payload, sc_core::sc_time& /*delay*/) {
    const unsigned port = payload.get_address();
    std::uint8_t& data = byte_of(payload);
    if (payload.is_write() && engine_.select_without_running(pulse_of(payload), port, data)) return;
    // The CRTC takes an IN from a write port for a write, of what the Z80 has left on the bus.
    if (payload.is_read() && is_low(port, 14) && is_low(port, 9)) {
        engine_.port_cycle(pulse_of(payload), port, data & payload.get_extension<IoCycle>()->left_on_bus,
                           true);
    } else {
        data = engine_.port_cycle(pulse_of(payload), port, data, payload.is_read());
    }
    // Only a write to one of its registers can send the CRTC elsewhere.
    if (is_low(port, 14) && !is_low(port, 8)) ram->watch(engine_.blocks_in_reach());
}

bool VideoModule::interrupt_before(Ticks time) {
    engine_.run_until(std::chrono::ceil<Microseconds>(time));
    return engine_.interrupt() && engine_.interrupt_rise() < time;
}

bool VideoModule::vsync_during(Microseconds time) {
    engine_.run_until(time);
    return engine_.vsync();
}

}  // namespace tribeam
