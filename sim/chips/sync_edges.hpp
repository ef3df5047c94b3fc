#pragma once

#include "chips/crtc_state.hpp"
#include "chips/video_signal.hpp"

namespace tribeam {

// The ticks at which a CRTC's sync pin changes, which differ by type. They are worked back from where the
// Compendium sees blanking start and end (9.3.4.3, 14.4.4, 14.6, 16.2.1). The Gate Array blanks until a tick
// after HSYNC falls.
struct SyncEdges {
    int rise;
    int fall;
    int late_rise = 7;  // after a late write
    int late_fall = 6;

    static constexpr SyncEdges of_hsync(CrtcType type) {
        constexpr auto all = std::to_array<SyncEdges>({{3, 2}, {4, 3}, {2, 2, 6}, {0, 0}, {1, 0}});
        return all[static_cast<std::size_t>(type)];
    }

    static constexpr SyncEdges of_vsync(CrtcType type) {
        constexpr auto all = std::to_array<SyncEdges>({{3, 3}, {4, 4}, {3, 3}, {0, 0}, {0, 0}});
        return all[static_cast<std::size_t>(type)];
    }

    // When a pin is high that ended the last character at one level, and is asked for another.
    [[nodiscard]] constexpr TickMask ticks(bool before, bool asked) const {
        if (asked == before) return asked ? every_tick : 0;
        return asked ? ticks_from(rise) : ~ticks_from(fall);
    }

    // The ticks that a late write turns over.
    [[nodiscard]] constexpr TickMask late_change(bool before, bool asked) const {
        return asked == before ? 0 : ticks_from(asked ? late_rise : late_fall);
    }
};

}  // namespace tribeam
