#pragma once

#include <optional>

#include "base/input_error.hpp"
#include "base/symbols.hpp"
#include "chips/machine_state.hpp"
#include "media/byte_reader.hpp"

namespace tribeam {

inline constexpr std::string_view snapshot_signature = "MV - SNA";

enum class SnapshotVersion : std::uint8_t { v1 = 1, v2 = 2, v3 = 3 };

// Version 3 holds the whole state, with the discs and the tape, so that decoding gives it back exactly.
// It also holds these ROMs. Version 2 has none of those, and no beam position. Version 1 also lacks the
// model.
Bytes encode_snapshot(const MachineState& machine, SnapshotVersion version, const Roms& roms = {});

// Versions 1 to 3. `crtc` overrides the file's type. These throw InputError.
MachineState decode_snapshot(const std::string& name, ByteView file, std::optional<CrtcType> crtc,
                             const Warn& warn);
// Assemblers put a program's own ROMs into its snapshot.
Roms roms_in_snapshot(const std::string& name, ByteView file);
// And its labels and breakpoints, as rasm and WinAPE store them.
SymbolFile symbols_in_snapshot(const std::string& name, ByteView file);

}  // namespace tribeam
