#pragma once

#include <tlm_utils/multi_passthrough_initiator_socket.h>
#include <tlm_utils/passthrough_target_socket.h>

#include <array>

#include "board/bus.hpp"

namespace tribeam {

constexpr bool is_low(unsigned port, int address_line) {
    return (port >> address_line & 1) == 0;
}

// The Z80's I/O space. Each device looks at only a few address lines, so one cycle can reach several.
class IoBus : public sc_core::sc_module {
public:
    // No device looks at an address line below this one to tell whether it is meant.
    static constexpr int lowest_line = 7;
    using Select = bool (*)(unsigned port);

    tlm_utils::passthrough_target_socket<IoBus, 8> cpu{"cpu"};

    explicit IoBus(const sc_core::sc_module_name& name);

    // Devices get a cycle in the order of attaching, each with the data that those before it left on the bus.
    void attach(tlm::tlm_target_socket<8>& device, Select select);

private:
    void end_of_elaboration() override;
    void route(tlm::tlm_generic_payload& payload, sc_core::sc_time& delay);

    tlm_utils::multi_passthrough_initiator_socket<IoBus, 8> devices_{"devices"};
    std::array<tlm::tlm_blocking_transport_if<>*, 16> targets_{};
    int attached_ = 0;
    // Bit n stands for the nth device.
    std::array<std::uint16_t, (0x10000 >> lowest_line)> devices_by_lines_{};
};

}  // namespace tribeam
