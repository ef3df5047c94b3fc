#include "rules/rule_watch.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace tribeam {
namespace {

constexpr int chapter_of_r8 = 19;

// Most microseconds only move C0 and MA on, and bring no rule into play that the last did not.
bool is_uneventful(const VideoEvent& e) {
    const CrtcState& was = e.was;
    return e.port.iorq == 0 && was.c0 > 2 && e.now.c0 > was.c0 && was.c0 != e.r(1) && e.now.c0 != e.r(2) &&
           !was.was_in_hsync && !was.in_hsync && was.in_vsync == e.now.in_vsync &&
           (e.now.pins.ma & 0xfff) != 0 && e.array_was.hsync_characters == 0 &&
           e.array_was.vsync == e.array_now.vsync;
}

}  // namespace

RuleWatch::RuleWatch(CrtcType type, Signals signals, std::set<const Rule*>& kept) : kept_{kept} {
    for (const Rarity rarity : {Rarity::everyday, Rarity::setting, Rarity::corner}) {
        for (const Rule& rule : rules_of(rarity)) {
            if (rule.concerns(type) && !(rule.effect.signals & signals).empty())
                watched_.push_back({&rule, rarity, rule.chapter() == chapter_of_r8});
        }
    }
}

void RuleWatch::count_time(const VideoEvent& event) {
    ++time_[Effect::microseconds];
    if (event.counted_line()) ++time_[Effect::hsyncs];
    if (!event.line_ended()) return;
    ++time_[Effect::lines];
    if (std::exchange(is_first_line_, event.frame_began())) ++time_[Effect::frames];
}

std::int64_t RuleWatch::end_of(const Effect& effect) const {
    // The frame that has just begun has not been counted yet.
    return time_[effect.unit] + effect.within + (effect.unit == Effect::frames && is_first_line_ ? 1 : 0);
}

void RuleWatch::note(const VideoEvent& event, Signals differing) {
    count_time(event);
    if (differing.empty() && is_uneventful(event)) return;
    for (Watched& watched : watched_) {
        const Effect& effect = watched.rule->effect;
        if (!watched.is_kept && watched.proved_at && time_in(watched) >= *watched.proved_at) {
            watched.is_kept = true;
            kept_.insert(watched.rule);
        }
        if (watched.rule->holds(event)) {
            watched.ends = end_of(effect);
            watched.last_held = time_[Effect::microseconds];
            watched.was_written = watched.rarity == Rarity::corner && event.wrote_any();
            if (!watched.proved_at) watched.proved_at = watched.ends;
        }
        if (!(effect.signals & differing).empty()) watched.proved_at.reset();
    }
}

void RuleWatch::lose_track() {
    for (Watched& watched : watched_) {
        watched.ends = 0;
        watched.proved_at.reset();
    }
}

const Rule& RuleWatch::blame(Signal signal, bool is_shortest) const {
    // The Gate Array forgets, but a CRTC can hide a wrong count for any time.
    const bool writes_linger = is_shortest && crtc_signals.has(signal);
    // The weightiest grounds come first.
    const auto suspicion = [&](const Watched& watched) {
        const bool is_in_play = time_in(watched) < watched.ends || (writes_linger && watched.was_written);
        // A rule that could move the counters would have shown on the addresses, as likely as here.
        const bool is_about_one_pin =
            !lasting_signals.has(signal) && (watched.rule->effect.signals & address_signals).empty();
        const bool is_corner = watched.rarity == Rarity::corner;
        return std::tuple{watched.rule->effect.signals.has(signal),
                          is_in_play,
                          watched.rarity != Rarity::everyday && is_about_one_pin,
                          watched.was_written,
                          is_shortest && watched.is_of_r8,
                          watched.rarity,
                          is_corner && !watched.is_kept,
                          is_corner ? watched.last_held : 0,
                          &watched};
    };
    return *std::ranges::max_element(watched_, {}, suspicion)->rule;
}

}  // namespace tribeam
