#pragma once

// What the tables of rules share.

#include "rules/rule.hpp"

namespace tribeam {

namespace effects {

// These show as the character that follows the event begins.
inline constexpr Effect next_address{{Signal::ma}, 2, Effect::microseconds};
inline constexpr Effect next_raster{{Signal::ra}, 2, Effect::microseconds};
inline constexpr Effect next_line{{Signal::ra, Signal::ma}, 2, Effect::microseconds};
inline constexpr Effect hsync_now{{Signal::hsync}, 3, Effect::microseconds};
inline constexpr Effect vsync_now{{Signal::vsync}, 1, Effect::microseconds};
inline constexpr Effect vsync_start{{Signal::vsync}, 3, Effect::microseconds};
inline constexpr Effect read{{Signal::data}, 1, Effect::microseconds};
// The skew can delay it by two more.
inline constexpr Effect display_now{{Signal::de}, 4, Effect::microseconds};

inline constexpr Effect hsync{{Signal::hsync}, 18, Effect::microseconds};
inline constexpr Effect first_line{{Signal::de, Signal::data}, 2, Effect::lines};
inline constexpr Effect saved_address{{Signal::ma}, 2, Effect::lines};
inline constexpr Effect line{crtc_signals, 2, Effect::lines};

// No pin shows C4, so these can stay hidden until the frame ends.
inline constexpr Effect address{{Signal::ma}, 1, Effect::frames};
inline constexpr Effect border{{Signal::de, Signal::data}, 1, Effect::frames};
inline constexpr Effect vsync{{Signal::vsync}, 1, Effect::frames};
inline constexpr Effect counters{crtc_signals - Signals{Signal::hsync}, 1, Effect::frames};

inline constexpr Effect phi{{Signal::phi}, 1, Effect::microseconds};
inline constexpr Effect ready{{Signal::ready}, 1, Effect::microseconds};
inline constexpr Effect cclk{{Signal::cclk}, 1, Effect::microseconds};
inline constexpr Effect blanking{{Signal::pixels}, 1, Effect::microseconds};
inline constexpr Effect picture{{Signal::pixels}, 2, Effect::microseconds};
inline constexpr Effect mode{{Signal::pixels}, 2, Effect::hsyncs};
inline constexpr Effect monitor_sync{{Signal::sync}, 1, Effect::microseconds};
inline constexpr Effect vertical_sync{{Signal::sync}, 5, Effect::hsyncs};
inline constexpr Effect long_blank{{Signal::pixels, Signal::sync, Signal::interrupt}, 130, Effect::hsyncs};
inline constexpr Effect interrupt_now{{Signal::interrupt}, 2, Effect::microseconds};
inline constexpr Effect interrupts{{Signal::interrupt}, 53, Effect::hsyncs};

}  // namespace effects

namespace everyday {
extern const std::span<const Rule> rules;
}
namespace setting {
extern const std::span<const Rule> rules;
}
namespace corner {
extern const std::span<const Rule> rules;
}

}  // namespace tribeam
