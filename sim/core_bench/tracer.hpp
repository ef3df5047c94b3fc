#pragma once

#include "core_bench/findings.hpp"
#include "core_bench/pairing.hpp"

namespace tribeam {

// Finds the cause of a difference by experiment, on a second copy of the core. It plays the last port cycles
// again, drops all that the difference can do without, and blames the rule that is then in play.
class Tracer {
public:
    Tracer(Core& core, CrtcType type, bool is_open);

    // The excerpts end with one difference, and start ever earlier. None if no excerpt shows it again.
    std::optional<Proof> trace(const std::vector<Excerpt>& excerpts, Signal signal);
    // The first lasting difference of an excerpt, wherever in it that comes.
    std::optional<Proof> trace_straying(Excerpt excerpt);

private:
    // What a shorter excerpt must still show. A fault can stay hidden, so that the last writes only bring it
    // out. In the end, then, any difference of that kind will do, even a later one.
    enum class Aim : std::uint8_t { same_difference, any_like_it, cause_before_start };

    // A difference in a replay.
    struct Sighting {
        std::int64_t time;
        Signal signal;
        const Rule* rule;
        Values values;
        const Rule* shown_by_pins;
    };

    bool go_to_start(Excerpt& excerpt);
    std::vector<Sighting> replay(const Excerpt& excerpt, Signals watched, int more_frames);
    void adopt(Excerpt excerpt, const Sighting& sighting);
    bool try_instead(Excerpt excerpt);
    void drop_accesses();
    void fold_writes_into_start();
    void simplify_start();
    void shorten(Aim aim);
    void blame_from_anchor();
    [[nodiscard]] bool has_time() const { return pairing_.work_done() < work_limit_; }

    Pairing pairing_;
    std::int64_t work_allowed_;

    Aim aim_{};
    std::int64_t work_limit_ = 0;
    Proof best_;
};

}  // namespace tribeam
