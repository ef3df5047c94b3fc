#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "scene/music/tune.hpp"

namespace tribeam {

// Bits 7-0 are a register's value, and bits 13-8 the steps that it holds.
// A fine tone gives bit 8 up to mark a slide, whose value is a change from the last.
using TuneEvent = std::uint16_t;
inline constexpr TuneEvent fine_tone_mark = 0x4000;  // never stored: the stream tells the Z80 as much
inline constexpr TuneEvent tune_event_count = 2 * fine_tone_mark;

constexpr bool is_fine_tone(int ay_register) {
    return ay_register < 2 * ay::channels && ay_register % 2 == 0;
}

constexpr int steps_held(TuneEvent event) {
    return event >= fine_tone_mark ? (event - fine_tone_mark) >> 9 : event >> 8;
}

// They last exactly as long as the steps, and the first assumes nothing of what came before.
std::vector<TuneEvent> register_events(std::span<const TuneStep> steps, int ay_register);

}  // namespace tribeam
