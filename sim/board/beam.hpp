#pragma once

#include <cstdint>

namespace tribeam {

// A place in the monitor's scanning. Lines and microseconds count from its flybacks.
struct Beam {
    std::int64_t field = 0;
    int line = 0;
    int us = 0;

    bool operator==(const Beam&) const = default;
};

}  // namespace tribeam
