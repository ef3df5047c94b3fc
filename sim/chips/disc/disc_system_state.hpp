#pragma once

#include "chips/disc/drive.hpp"
#include "chips/disc/fdc_state.hpp"

namespace tribeam {

class StateTable;

// By default, as at power-on and with no discs.
struct DiscSystemState {
    FdcState fdc{};
    bool motor = false;  // one line turns both drives
    std::array<DriveState, 2> drives{};

    bool operator==(const DiscSystemState&) const = default;
};

void list_state(StateTable& table, DiscSystemState& state);

// As after RUN"NAME has loaded a binary: AMSDOS's timings are specified, the motor is at speed, and no
// interrupt waits. Put the discs in first.
void leave_as_amsdos_does(DiscSystemState& state);

}  // namespace tribeam
