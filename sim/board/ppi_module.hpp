#pragma once

#include <tlm_utils/passthrough_target_socket.h>

#include "board/device.hpp"
#include "board/sound_module.hpp"
#include "board/tape_module.hpp"
#include "chips/ppi/ppi.hpp"

namespace tribeam {

// The PPI, and the wires on its ports.
//
//   A <-> the sound chip's data bus, and through that chip the keyboard
//   B <-- the tape (bit 7), the printer (6), /EXP (5), the board's links (4-1) and VSYNC (0)
//   C --> the sound chip's function (bits 7-6), the tape's relay (4) and the keyboard line (3-0)
class PpiModule : public Device {
public:
    tlm_utils::passthrough_target_socket<PpiModule, 8> io{"io"};
    sc_core::sc_port<VideoWires> video{"video"};
    sc_core::sc_port<SoundWires> sound{"sound"};
    sc_core::sc_port<TapeWires> tape{"tape"};

    PpiModule(const sc_core::sc_module_name& name, const MachineState& state, const Backplane& backplane);

    void plug_in(Backplane& backplane) override;
    void save(MachineState& state) const override { state.ppi = core_.state(); }
    void list_signals(ChipSignals& signals) const override { core_.list_signals(signals); }

private:
    void access(tlm::tlm_generic_payload& payload, sc_core::sc_time& delay);
    void drive_outputs(Microseconds time);
    [[nodiscard]] SoundWires::Function sound_function() const;
    std::uint8_t port_a_levels();
    std::uint8_t port_b_levels(Microseconds time);

    Ppi core_;
    std::uint8_t steady_port_b_;
};

}  // namespace tribeam
