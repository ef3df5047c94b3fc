#pragma once

// Starting a disc's binary on a machine that has no ROMs.

#include "chips/machine_state.hpp"
#include "media/disc/disc_files.hpp"

namespace tribeam {

// Leaves a machine as RUN"NAME would: the binary loaded, the ROMs paged out and interrupts on.
// Wherever the firmware would have an entry, the code pages in the lower ROM and runs into it.
// Throws InputError.
void start_without_roms(const std::string& disc_name, const DiscFile& binary, MachineState& machine);

// What such a program was doing when it first read a ROM, as "calls the firmware at &BB5A".
std::string what_reached_the_rom(const Z80State& cpu, Memory& memory);

}  // namespace tribeam
