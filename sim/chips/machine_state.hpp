#pragma once

#include <array>
#include <cstdint>

#include "chips/cpc_model.hpp"
#include "chips/disc/disc_system_state.hpp"
#include "chips/memory.hpp"
#include "chips/monitor.hpp"
#include "chips/ppi/ppi_state.hpp"
#include "chips/sound/psg_state.hpp"
#include "chips/tape/tape_state.hpp"
#include "chips/time.hpp"
#include "chips/video_model.hpp"
#include "chips/z80/state.hpp"

namespace tribeam {

class StateTable;

// Everything that a CPC and its monitor remember, between two instructions.
struct MachineState {
    CpcModel model = CpcModel::cpc6128;
    Z80State cpu;
    // -2 to 1: where the next instruction starts, from slot A of the video's microsecond.
    TStates cpu_phase{};
    MemoryState memory;
    VideoState video;
    PpiState ppi;
    PsgState psg;
    TapeState tape;
    bool has_disc_interface = true;  // a 464 has one only as an add-on
    DiscSystemState discs;
    MonitorState monitor;

    bool operator==(const MachineState&) const = default;
};

StateTable table_of(MachineState& machine);

// The name of a member in which they differ. Empty if they are equal.
std::string first_difference(MachineState first, MachineState second);

// Empty RAM, ROMs and interrupts off, IM 1, SP &C000, and the CRTC values, mode and inks that the CPC's
// firmware leaves. The beam has no place yet: set the registers, then give it one.
MachineState usual_machine(CrtcType crtc, int ram_kb);

// As after a reset: PC 0, both ROMs on, mode 0.
MachineState power_on_machine(CrtcType crtc, int ram_kb);

// Runs the video alone until the monitor has locked and a field is about to start.
void wind_to_field_start(MachineState& machine);
// And on from there to the same C0, C4 and C9, if the registers lead to them within a few fields.
void wind_to_counters(MachineState& machine, const CrtcState& wanted);

}  // namespace tribeam
