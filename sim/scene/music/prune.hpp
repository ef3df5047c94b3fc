#pragma once

#include "scene/music/grammar.hpp"

namespace tribeam {

inline constexpr int longest_music_step_us = 1480;

// Expands the calls that cost more time than their bytes are worth. Then it expands those that would overflow
// a stream's stack, or make a step take longer than the limit.
void prune_calls(Grammar& grammar, int byte_price_us);

}  // namespace tribeam
