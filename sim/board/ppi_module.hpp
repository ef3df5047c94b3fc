#pragma once

#include <tlm_utils/passthrough_target_socket.h>

#include "board/device.hpp"
#include "chips/ppi/ppi.hpp"
#include "chips/sound/psg.hpp"

namespace tribeam {

// The PPI and what hangs on its ports.
//
//   A <-> the sound chip's data bus, and through that chip the keyboard
//   B <-- VSYNC and the board's links
//   C --> the sound chip's function (bits 7-6) and the keyboard line (bits 3-0)
class PpiModule : public Device {
public:
    tlm_utils::passthrough_target_socket<PpiModule, 8> io{"io"};
    sc_core::sc_port<VideoWires> video{"video"};

    PpiModule(const sc_core::sc_module_name& name, const MachineState& state, const Backplane& backplane);

    void plug_in(Backplane& backplane) override;
    void save(MachineState& state) const override;

private:
    void access(tlm::tlm_generic_payload& payload, sc_core::sc_time& delay);
    void drive_psg();
    std::uint8_t read_psg();

    Ppi ppi_;
    Psg psg_;
    const std::vector<Keyboard*>& keyboards_;
};

}  // namespace tribeam
