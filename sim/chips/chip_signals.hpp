#pragma once

#include <cstdint>
#include <vector>

namespace tribeam {

// A pin or register of a chip, as the waveform and the window's panels show it.
struct ChipSignal {
    const char* name;  // with its scope, as "fdc.rqm"
    int bits;
    std::uint32_t value;
};

// A chip appends the same names in the same order every time, with each scope's side by side.
using ChipSignals = std::vector<ChipSignal>;

}  // namespace tribeam
