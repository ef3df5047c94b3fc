#include "board/disc_module.hpp"

namespace tribeam {

DiscModule::DiscModule(const sc_core::sc_module_name& name, const MachineState& state,
                       const Backplane& backplane)
    : Device{name}, core_{state.discs}, time_{backplane}, is_fitted_{state.has_disc_interface} {
    io.register_b_transport(this, &DiscModule::access);
}

void DiscModule::plug_in(Backplane& backplane) {
    backplane.io.attach(io, [](unsigned port) { return is_low(port, 10) && is_low(port, 7); });
}

void DiscModule::save(MachineState& state) const {
    state.discs = core_.state();
    state.has_disc_interface = is_fitted_;
}

void DiscModule::access(tlm::tlm_generic_payload& payload, sc_core::sc_time& /*delay*/) {
    if (!is_fitted_) return;
    catch_up(pulse_of(payload).served());
    const unsigned port = payload.get_address();
    std::uint8_t& data = byte_of(payload);
    if (is_low(port, 8)) {
        if (payload.is_write()) core_.set_motor((data & 1) != 0);
    } else if (payload.is_write()) {
        core_.write_data(data);
    } else {
        data &= is_low(port, 0) ? core_.read_status() : core_.read_data();
    }
}

}  // namespace tribeam
