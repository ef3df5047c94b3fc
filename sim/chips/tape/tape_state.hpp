#pragma once

#include <memory>

#include "chips/time.hpp"

namespace tribeam {

class StateTable;
struct Tape;

struct TapeState {
    std::shared_ptr<const Tape> tape;  // null while the deck is empty
    Microseconds position{};           // how much of the tape has been played
    bool motor = false;

    // Tapes are compared by what is on them.
    bool operator==(const TapeState& other) const;
};

void list_state(StateTable& table, TapeState& state);

}  // namespace tribeam
