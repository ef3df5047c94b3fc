#pragma once

// What firmware/lib/music.s reads, and how long it takes. docs/music.md describes the format.

#include <cstddef>

namespace tribeam::packed {

// The lowest first byte of each kind of token. Those below are long events.
inline constexpr int short_event = 0x40;
inline constexpr int phrase_end = 0x80;
inline constexpr int short_call = 0x81;
inline constexpr int long_call = 0xc0;

// A bank starts with tables of the words that short tokens stand for. The second is the fine tones'.
// Its passages' headers follow.
inline constexpr std::size_t tables = 2;
inline constexpr std::size_t table_bytes = 0x100;
inline constexpr std::size_t first_header = tables * table_bytes;
inline constexpr std::size_t header_bytes = 33;

inline constexpr std::size_t longest_passage = 0x10000;  // in steps
inline constexpr std::size_t lap_steps = 0x100;
inline constexpr int deepest_call = 8;

// A step in which every register holds, and what each thing adds to it.
inline constexpr int idle_step_us = 101;
inline constexpr int long_event_us = 63;
inline constexpr int short_event_us = 73;
inline constexpr int fine_tone_us = 13;
inline constexpr int shape_written_us = 4;
inline constexpr int shape_kept_us = -32;
inline constexpr int long_call_us = 27;
inline constexpr int short_call_us = 29;
inline constexpr int phrase_end_us = 14;
inline constexpr int stack_before_long_us = 15;  // once, however many calls and returns lead to the event
inline constexpr int stack_before_short_us = 12;
inline constexpr int lap_us = 10;
inline constexpr int next_passage_us = 282;

}  // namespace tribeam::packed
