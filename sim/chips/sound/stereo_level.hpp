#pragma once

#include <cstdint>

#include "chips/time.hpp"

namespace tribeam {

// The sound chip's counters step once in this time, so only a register write can fall between two samples.
inline constexpr Microseconds sample_period{8};
inline constexpr int samples_per_second = 1'000'000 / sample_period.count();

// The voltages at the stereo socket, averaged over one sample. They are never negative: silence is 0.
struct StereoLevel {
    static constexpr int full = 0xffff;  // both channels of that side at amplitude 15

    std::uint16_t left = 0;
    std::uint16_t right = 0;

    bool operator==(const StereoLevel&) const = default;
};

}  // namespace tribeam
