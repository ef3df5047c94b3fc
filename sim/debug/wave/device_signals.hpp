#pragma once

#include "board/machine.hpp"
#include "debug/wave/timeline.hpp"

namespace tribeam {

// The scopes of the chips that have no RTL: the PPI, the sound chip, the tape deck and the disc controller.
class DeviceSignals {
public:
    DeviceSignals(Timeline& timeline, Machine& machine);

    // The Z80 must have reached this time.
    void sample(Microseconds time);

private:
    Timeline& timeline_;
    Machine& machine_;
    std::uint32_t first_signal_;
    ChipSignals last_;
    ChipSignals fresh_;
};

}  // namespace tribeam
