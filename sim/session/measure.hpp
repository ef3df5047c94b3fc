#pragma once

#include "session/scene_input.hpp"

namespace tribeam {

struct LoopCost {
    Microseconds draw{};
    Microseconds erase{};
    double frames_per_second = 0;
    std::size_t scene_bytes = 0;
    PartOutcome outcome{};
    bool reads_disc = false;
    std::int64_t fields = 0;
    std::int64_t slowest_fields = 0;  // from one frame to the next
    Microseconds slowest_work{};      // erasing and drawing one frame
};

// Simulates one whole loop of a scene, from the point where both pages have an old frame to erase.
LoopCost measure_loop(const Scene& scene, const PlayerOptions& options);

// The fields that the slowest frame needs, wherever in the tune it comes.
int even_hold(const Scene& scene, PlayerOptions options);

// The share of the time that the film player's interrupts take, over one play of its tune.
double clock_share(const Scene& scene, const PlayerOptions& options);

struct StreamCost {
    Microseconds time{};  // from the first frame's work until the last is on show
    Microseconds drawing{};
    double mean_share_right = 0;  // of the pixels of the pages that the CRTC showed
    double least_share_right = 1;
    std::int64_t visible_page_writes = 0;
    double host_seconds = 0;  // to prepare it
};

// Plays a polygon stream's scene once.
StreamCost measure_stream(const Scene& scene, const PlayerOptions& options);

struct VolumesCost {
    Microseconds picture{};  // from the last answer
    double frames_per_second = 0;
};

// Types a script up to its first picture, and then spins that through a whole turn.
VolumesCost measure_volumes(const std::string& keys);

}  // namespace tribeam
