#pragma once

#include "board/machine.hpp"
#include "debug/wave/timeline.hpp"

namespace tribeam {

// The scopes of the chips that have no RTL: the PPI, the sound chip, the tape deck and the disc controller.
class DeviceSignals {
public:
    DeviceSignals(Timeline& timeline, Machine& machine);

    // Samples them at the cycle's end, if they can have changed.
    void add_cycle(const MachineCycle& cycle);
    // The machine has other devices now.
    void restart() { steady_for_ = {}; }

private:
    Timeline& timeline_;
    Machine& machine_;
    std::uint32_t first_signal_;
    ChipSignals last_;
    ChipSignals fresh_;
    Microseconds sampled_at_{};
    Microseconds steady_for_{};
};

}  // namespace tribeam
