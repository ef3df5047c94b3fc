#pragma once

#include <optional>

#include "base/input_error.hpp"
#include "chips/machine_state.hpp"
#include "media/byte_reader.hpp"

namespace tribeam {

inline constexpr std::string_view snapshot_signature = "MV - SNA";

enum class SnapshotVersion : std::uint8_t { v2 = 2, v3 = 3 };

// Version 3 holds the whole state, so that decoding gives it back exactly. Version 2 has no beam position.
Bytes encode_snapshot(const MachineState& machine, SnapshotVersion version);

// Versions 1 to 3. `crtc` overrides the file's type. Throws InputError.
MachineState decode_snapshot(const std::string& name, ByteView file, std::optional<CrtcType> crtc,
                             const Warn& warn);

}  // namespace tribeam
