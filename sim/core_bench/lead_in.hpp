#pragma once

// How a core is brought to a state through its pins alone.
//
// First it is given tiny frames, and watched until one starts: that is the anchor. From there a lead-in
// writes the wanted registers, and lets the counters run round to the wanted place. Each lead-in is tried on
// the models first.

#include <functional>

#include "core_bench/excerpt.hpp"
#include "core_bench/reading.hpp"

namespace tribeam {

inline constexpr int tiny_frame_time = 32 * 16;

// The function runs one microsecond of some chips. False if they never show the start of a frame.
using RunChips = std::function<const Reading&(const PortPins&)>;
bool run_to_anchor(CrtcType type, const RunChips& run);

// The models' state there.
const VideoState& anchor_state(CrtcType type);

struct LeadIn {
    Accesses accesses;
    std::int64_t length = 0;
    // The counters are as wanted. The rest may not be, where other registers have left their mark on it.
    VideoState reached{};
    bool is_crtc_exact = false;
    bool is_gate_array_exact = false;
};

struct LeadInSearch {
    std::optional<LeadIn> best;  // none if the registers do not lead the counters there
    std::int64_t rehearsed = 0;  // microseconds
};

LeadInSearch find_lead_in(const VideoState& wanted, VideoRam ram, bool minds_gate_array,
                          std::int64_t longest);

// Less what cannot show on the pins any more.
VideoState essence_of(VideoState state);

}  // namespace tribeam
