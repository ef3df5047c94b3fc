#pragma once

#include "core/core.hpp"

namespace tribeam {

// A user's core in a machine, and what its differences from the models lead to.
struct CoreUse {
    enum Policy : std::uint8_t {
        stop,        // at the first that is not waived
        keep_going,  // it is put back in step after each
        run_free,    // nothing: it is left to its own ways
    };

    std::shared_ptr<Core> core;  // none for our own RTL
    Policy policy = stop;
    std::vector<Waiver> waivers{};
};

}  // namespace tribeam
