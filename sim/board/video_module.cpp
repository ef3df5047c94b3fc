#include "board/video_module.hpp"

#include <algorithm>
#include <utility>

namespace tribeam {

VideoModule::VideoModule(const sc_core::sc_module_name& name, VideoEngine engine)
    : sc_module{name}, engine_{std::move(engine)} {
    io.register_b_transport(this, &VideoModule::access);
    SC_METHOD(fly_back);
    sensitive << resumed_;
    dont_initialize();
}

void VideoModule::pause_at(std::int64_t field, Microseconds time) {
    pause_field_ = field;
    pause_time_ = time;
    resumed_.notify(sc_core::SC_ZERO_TIME);
}

void VideoModule::fly_back() {
    const Microseconds now = time_after(sc_core::SC_ZERO_TIME);
    engine_.run_until(now);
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
    byte_of(payload) =
        engine_.port_cycle(pulse_of(payload), payload.get_address(), byte_of(payload), payload.is_read());
    ram->watch(engine_.blocks_in_reach());
}

bool VideoModule::interrupt_before(Microseconds time) {
    engine_.run_until(time);
    return engine_.interrupt();
}

bool VideoModule::vsync_during(Microseconds time) {
    engine_.run_until(time);
    return engine_.vsync();
}

}  // namespace tribeam
