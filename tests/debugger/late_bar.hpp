#pragma once

#include "base/text.hpp"
#include "debugger/pasmo.hpp"

namespace tribeam::test {

inline const Words run_late_bar{"run", "late_bar.bin", "--load", "0x8000", "--listing", "late_bar.lst"};

// The example, perhaps with some of its lines changed.
inline void assemble_late_bar(const ScratchFolder& folder, const std::string& from = "",
                              const std::string& to = "") {
    const std::string source = pasmo_example("late_bar");
    assemble(folder, "late_bar", from.empty() ? source : replaced(source, from, to));
}

}  // namespace tribeam::test
