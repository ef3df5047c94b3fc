#pragma once

#include <span>
#include <vector>

#include "rules/signal.hpp"
#include "rules/video_event.hpp"

namespace tribeam {

// Where and when a chip that breaks a rule gives itself away.
struct Effect {
    // A frame is counted as its first line ends, by when its start has been seen.
    enum Unit : std::uint8_t { microseconds, lines, hsyncs, frames };

    Signals signals;
    int within;
    Unit unit;
};

// One thing that the real chips do.
struct Rule {
    const char* types;    // the digits of the CRTC types that it concerns
    const char* section;  // of the CRTC Compendium
    Effect effect;
    const char* name;  // users' waivers quote it
    bool (*holds)(const VideoEvent&);

    [[nodiscard]] bool concerns(CrtcType type) const;
    [[nodiscard]] int chapter() const;
    [[nodiscard]] bool is_everyday() const;
    // By its name in any letter case, or by a section or chapter that it is in.
    [[nodiscard]] bool is_named_by(const std::string& text) const;
};

// The rarer a kind of rule, the likelier it is to be the cause of a difference.
enum class Rarity : std::uint8_t { everyday, setting, corner };

std::span<const Rule> rules_of(Rarity rarity);
const std::vector<const Rule*>& all_rules();
// Null if there is none.
const Rule* find_rule(std::string_view name);

// What a chapter of the Compendium is about, in a few words.
std::string_view topic_of(int chapter);

}  // namespace tribeam
