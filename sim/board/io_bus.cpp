#include "board/io_bus.hpp"

namespace tribeam {

IoBus::IoBus(const sc_core::sc_module_name& name) : sc_module{name} {
    cpu.register_b_transport(this, &IoBus::route);
}

void IoBus::attach(tlm::tlm_target_socket<8>& device, Select select) {
    devices_.bind(device);
    selects_.push_back(select);
}

void IoBus::route(tlm::tlm_generic_payload& payload, sc_core::sc_time& delay) {
    for (std::size_t device = 0; device < selects_.size(); ++device) {
        if (selects_[device](payload.get_address())) devices_[device]->b_transport(payload, delay);
    }
    // A Z80 cannot tell whether anyone answered.
    payload.set_response_status(tlm::TLM_OK_RESPONSE);
}

}  // namespace tribeam
