#pragma once

#include <tlm_utils/passthrough_target_socket.h>

#include "board/device.hpp"
#include "chips/disc/disc_system.hpp"

namespace tribeam {

// The disc interface, as on the 664's and 6128's boards and in the DDI-1. It answers when A10 and A7 are low.
//
//   A8 A0  usual port   write              read
//   0  -   &FA7E        D0: the motors     nothing
//   1  0   &FB7E        the data register  the main status register
//   1  1   &FB7F        the data register  the data register
class DiscModule : public Device {
public:
    tlm_utils::passthrough_target_socket<DiscModule, 8> io{"io"};

    DiscModule(const sc_core::sc_module_name& name, const MachineState& state, const Backplane& backplane);

    void plug_in(Backplane& backplane) override;
    void catch_up(Microseconds time) override { core_.run(time_.advance_to(time)); }
    void save(MachineState& state) const override;
    void list_signals(ChipSignals& signals) const override { core_.list_signals(signals); }
    [[nodiscard]] Microseconds signals_steady_for() const override {
        return core_.is_at_rest() ? Microseconds::max() : Microseconds{};
    }
    [[nodiscard]] bool is_loading() const override { return core_.is_busy(); }

    [[nodiscard]] DiscSystem& core() { return core_; }

private:
    void access(tlm::tlm_generic_payload& payload, sc_core::sc_time& delay);

    DiscSystem core_;
    LocalTime time_;
    bool is_fitted_;
};

}  // namespace tribeam
