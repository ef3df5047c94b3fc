#pragma once

#include "rules/rule.hpp"

namespace tribeam {

// A core's pins in one character.
struct CoreCharacter {
    int ma = 0;
    int ra = 0;
    bool is_displayed = false;
};

// The models' events name only the rule that a core is late for. What the core did in their place names the
// rule that it is early for. Null if that says nothing more.
const Rule* rule_shown_by_pins(Signal signal, const CrtcState& was, const CrtcState& now,
                               const CoreCharacter& core_was, const CoreCharacter& core_now);

}  // namespace tribeam
