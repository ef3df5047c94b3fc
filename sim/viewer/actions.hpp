#pragma once

#include <span>

#include "viewer/controls.hpp"

namespace tribeam {

struct Action {
    std::int32_t key;  // SDL's code, of a key that the CPC lacks
    const char* name;
    const char* button;  // empty if it has none
    // Throws InputError.
    void (*perform)(Controls&);
    bool needs_shift = false;
};

std::span<const Action> actions();

// Null if the key is the CPC's. Shift counts only for a key that has an action with it.
const Action* action_for(std::int32_t key, bool is_shifted);
// "Shift+F6"
std::string key_name(const Action& action);

}  // namespace tribeam
