#include "board/io_bus.hpp"

#include <bit>

namespace tribeam {

IoBus::IoBus(const sc_core::sc_module_name& name) : sc_module{name} {
    cpu.register_b_transport(this, &IoBus::route);
}

void IoBus::attach(tlm::tlm_target_socket<8>& device, Select select) {
    for (unsigned lines = 0; lines < devices_by_lines_.size(); ++lines) {
        if (select(lines << lowest_line)) devices_by_lines_[lines] |= 1U << attached_;
    }
    ++attached_;
    devices_.bind(device);
}

// Going through a socket costs several loads, each waiting for the last.
void IoBus::end_of_elaboration() {
    for (int device = 0; device < attached_; ++device) targets_.at(device) = devices_[device];
}

void IoBus::route(tlm::tlm_generic_payload& payload, sc_core::sc_time& delay) {
    const unsigned port = payload.get_address();
    for (unsigned left = devices_by_lines_[port >> lowest_line]; left != 0; left &= left - 1)
        targets_[std::countr_zero(left)]->b_transport(payload, delay);
    // A Z80 cannot tell whether anyone answered.
    payload.set_response_status(tlm::TLM_OK_RESPONSE);
}

}  // namespace tribeam
