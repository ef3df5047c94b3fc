#pragma once

#include <compare>
#include <cstdint>
#include <string>

#include "chips/time.hpp"

namespace tribeam {

// A place in the monitor's scanning. Lines and microseconds count from its flybacks.
struct Beam {
    std::int64_t field = 0;
    int line = 0;
    int us = 0;

    auto operator<=>(const Beam&) const = default;
};

// A time, with the field that it is in.
struct Moment {
    Microseconds time{};
    std::int64_t field = 0;
    Microseconds field_start{};
};

// "field 3, line 100, us 12"
std::string describe(const Beam& beam);

}  // namespace tribeam
