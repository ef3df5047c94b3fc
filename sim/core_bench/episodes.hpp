#pragma once

#include "core_bench/pairing.hpp"

namespace tribeam {

// Counts a run of differing microseconds on one signal as one difference.
class Episodes {
public:
    // Those that begin to differ now. A lasting one comes alone, since it drags the others with it.
    Signals note(std::int64_t time, Signals differing) {
        if (const Signals lasting = differing & lasting_signals; !lasting.empty()) return {lasting.first()};
        Signals beginning;
        for (const Signal signal : differing) {
            Episode& episode = episodes_[static_cast<std::size_t>(signal)];
            if (time >= episode.ends) episode.began = time;
            episode.ends = time + gap;
            beginning.add_if(episode.began == time, signal);
            has_dragged_on_ = has_dragged_on_ || time - episode.began > field_time.count();
        }
        return beginning;
    }

    // One has lasted a field, and so will not pass by itself.
    [[nodiscard]] bool has_dragged_on() const { return has_dragged_on_; }

private:
    // Longer than the border between two lines.
    static constexpr int gap = 32;

    struct Episode {
        std::int64_t began = 0;
        std::int64_t ends = 0;
    };

    std::array<Episode, signal_names.size()> episodes_{};
    bool has_dragged_on_ = false;
};

}  // namespace tribeam
