#pragma once

#include <chrono>
#include <cstdint>

namespace tribeam {

// CPC time. The Gate Array divides its 16 MHz ticks into the Z80's T-states and the CRTC's characters.
using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 16'000'000>>;
using TStates = std::chrono::duration<std::int64_t, std::ratio<1, 4'000'000>>;
using Microseconds = std::chrono::duration<std::int64_t, std::micro>;
// Fine enough for both edges of a clock at eight times 16 MHz.
using Instant = std::chrono::duration<std::int64_t, std::ratio<1, 256'000'000>>;

inline constexpr int ticks_per_character = 16;
inline constexpr Microseconds line_time{64};
inline constexpr Microseconds field_time = 312 * line_time;

}  // namespace tribeam
