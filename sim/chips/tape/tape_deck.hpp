#pragma once

#include "chips/chip_signals.hpp"
#include "chips/tape/tape.hpp"
#include "chips/tape/tape_state.hpp"

namespace tribeam {

// A cassette deck with PLAY held down, so that the CPC's relay alone starts and stops the tape.
//
//   PPI PC4 --> [relay] --> motor        head --> [comparator] --> PPI PB7
//
// Not modelled: recording, and the motor's inertia.
class TapeDeck {
public:
    explicit TapeDeck(const TapeState& state);

    void run(Microseconds elapsed);
    void set_motor(bool on) { s_.motor = on; }
    // Wound to its start. Null empties the deck.
    void insert(std::shared_ptr<const Tape> tape);

    // A tape that stands still keeps its level, and an empty deck gives 0.
    [[nodiscard]] bool level() const { return cursor_.level(); }
    // The motor runs, and tape is left.
    [[nodiscard]] bool is_playing() const { return s_.motor && s_.tape && s_.position < s_.tape->length(); }

    [[nodiscard]] const TapeState& state() const { return s_; }
    void list_signals(ChipSignals& signals) const;

private:
    void find_position();

    TapeState s_;
    Pulses::Cursor cursor_;  // follows from the position
};

}  // namespace tribeam
