#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <vector>

#include "scene/music/events.hpp"

namespace tribeam {

// Streams of events, with what repeats in them taken out as phrases.
struct Grammar {
    // An event, or a call of a phrase.
    using Symbol = std::uint32_t;
    static constexpr bool is_call(Symbol symbol) { return symbol >= tune_event_count; }
    static constexpr Symbol call_of(std::size_t phrase) {
        return static_cast<Symbol>(tune_event_count + phrase);
    }
    static constexpr std::size_t callee(Symbol call) { return call - tune_event_count; }

    // Where a symbol stands.
    struct Site {
        std::size_t phrase = 0;
        std::size_t index = 0;

        auto operator<=>(const Site&) const = default;
    };

    // Each calls only those before it. The streams themselves come last. One that nothing calls is empty.
    std::vector<std::vector<Symbol>> phrases;
    std::size_t first_stream = 0;

    [[nodiscard]] Symbol at(Site site) const { return phrases[site.phrase][site.index]; }
};

// By Larsson and Moffat's Re-Pair: the commonest pair of symbols becomes a phrase, until no pair repeats.
Grammar find_phrases(const std::vector<std::vector<TuneEvent>>& streams);

// Puts a copy of the phrase in place of each call that is chosen. The phrases are rewritten in order, so
// `chosen` sees the callee's new symbols and the caller's old ones. Returns whether any was chosen.
bool expand_calls(Grammar& grammar, const std::function<bool(Grammar::Site)>& chosen);

}  // namespace tribeam
