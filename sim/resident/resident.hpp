#pragma once

// The Z80 programs that live beside the CPC's own firmware, and use its disc.

#include <cstdint>
#include <span>
#include <vector>

#include "base/symbols.hpp"
#include "chips/machine_state.hpp"
#include "media/disc/disc_files.hpp"

namespace tribeam {

enum class Resident : std::uint8_t { volumes, slideshow };

// Where a program goes to restart BASIC.
inline constexpr std::uint16_t restart_address = 0;

Symbols resident_symbols(Resident program);

// As BASIC's loader leaves a CPC, with stand-ins for the system: its interrupt does nothing, its restart
// idles, and its disc routines fail unless a FolderDisc serves them.
MachineState resident_machine(Resident program, CrtcType crtc, int ram_kb);

// Makes Volumes, which has not yet run on this machine, start with the text that read_sketch gave.
void give_sketch(MachineState& machine, std::span<const std::uint8_t> text);

// Both programs with their loaders in BASIC, and for RUN"DISC a menu that runs them with no ROM.
std::vector<DiscFile> resident_disc_files();

}  // namespace tribeam
