#pragma once

#include "chips/machine_state.hpp"
#include "media/byte_reader.hpp"

namespace tribeam {

// The snapshot chunk that holds what the standard header has no room for; docs/files.md has its format.
inline constexpr std::string_view hidden_state_chunk = "TRIB";

Bytes encode_hidden_state(MachineState machine);
// A field that the chunk lacks keeps its value. Throws InputError.
void decode_hidden_state(const ByteReader& chunk, MachineState& machine);

// PC is past a HALT or a prefix. The header's PC points at it.
inline bool has_fetched_ahead(const Z80State& cpu) {
    return cpu.halted || !cpu.between_instructions();
}

}  // namespace tribeam
