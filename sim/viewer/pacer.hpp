#pragma once

#include <chrono>
#include <thread>

#include "chips/time.hpp"

namespace tribeam {

// Holds a run to the CPC's own speed, by the host's clock and not by its display.
class Pacer {
public:
    using Clock = std::chrono::steady_clock;

    explicit Pacer(Clock::time_point start = Clock::now()) : origin_{start} {}

    // When to show the field that ended at this CPC time. After a stall it goes on from now, and does not
    // race.
    Clock::time_point due(Microseconds cpc_time, Clock::time_point now = Clock::now()) {
        if (now - (origin_ + cpc_time) > longest_catch_up) origin_ = now - cpc_time;
        return origin_ + cpc_time;
    }

    void wait_for(Microseconds cpc_time) { std::this_thread::sleep_until(due(cpc_time)); }

private:
    static constexpr std::chrono::milliseconds longest_catch_up{250};

    Clock::time_point origin_;
};

}  // namespace tribeam
