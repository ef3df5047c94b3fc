#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "scene/music/tune.hpp"

namespace tribeam {

// The low byte is a register's value, and the high byte the steps that it holds.
// A fine tone doubles the steps, and adds 1 if the value is a slide: a change from the last.
using TuneEvent = std::uint16_t;
inline constexpr TuneEvent tune_event_count = 0x4000;

constexpr bool is_fine_tone(int ay_register) {
    return ay_register < 2 * ay::channels && ay_register % 2 == 0;
}

constexpr int steps_held(TuneEvent event, int ay_register) {
    return event >> (is_fine_tone(ay_register) ? 9 : 8);
}

// They last exactly as long as the steps, and the first assumes nothing of what came before.
std::vector<TuneEvent> register_events(std::span<const TuneStep> steps, int ay_register);

}  // namespace tribeam
