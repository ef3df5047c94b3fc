#pragma once

// rasm's records for debuggers, which are the same in a .rasm file and in a snapshot's REMU chunk:
//
//   label NAME ADDRESS BANK;   romlabel NAME ADDRESS ROM;   alias NAME VALUE;
//   brk ADDRESS BANK;          rombrk ADDRESS ROM;          acebreak TYPE,ACCESS,MODE,addr=ADDRESS,...;
//
// Numbers are decimal. Checked against what rasm 3.2 writes.

#include <string_view>

#include "base/symbols.hpp"

namespace tribeam {

enum class BreakpointBanks : std::uint8_t { ignored, kept };

bool starts_with_rasm_record(std::string_view line);

// Records of other kinds are skipped.
SymbolFile parse_rasm_records(std::string_view text, BreakpointBanks banks);

}  // namespace tribeam
