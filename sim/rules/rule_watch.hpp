#pragma once

#include <optional>
#include <set>
#include <vector>

#include "rules/rule.hpp"

namespace tribeam {

// Follows which rules are in play, so that a difference can be laid at the door of one.
class RuleWatch {
public:
    // Only the rules that show on those signals. One is added to `kept` once it has been in play for its
    // whole time with no difference on its signals.
    RuleWatch(CrtcType type, Signals signals, std::set<const Rule*>& kept);

    // Call it for each microsecond, with the signals that differed in it.
    void note(const VideoEvent& event, Signals differing);
    // The comparison has stopped, so nothing that is in play will be borne out.
    void lose_track();

    // For a signal that differed in the last microsecond. A shortest program has only what the difference
    // needs. So its writes stay under suspicion, and so does a skew or an interlace.
    [[nodiscard]] const Rule& blame(Signal signal, bool is_shortest) const;

private:
    struct Watched {
        const Rule* rule;
        Rarity rarity;
        bool is_of_r8;
        std::int64_t ends = 0;       // in the unit of its effect
        std::int64_t last_held = 0;  // microsecond
        bool was_written = false;    // a write made it hold, the last time
        std::optional<std::int64_t> proved_at{};
        bool is_kept = false;
    };

    void count_time(const VideoEvent& event);
    [[nodiscard]] std::int64_t end_of(const Effect& effect) const;
    [[nodiscard]] std::int64_t time_in(const Watched& watched) const {
        return time_[watched.rule->effect.unit];
    }

    std::set<const Rule*>& kept_;
    std::vector<Watched> watched_;
    std::array<std::int64_t, 4> time_{};  // by Effect::Unit
    bool is_first_line_ = false;
};

}  // namespace tribeam
