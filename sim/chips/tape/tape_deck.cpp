#include "chips/tape/tape_deck.hpp"

#include <algorithm>

#include "chips/state_table.hpp"

namespace tribeam {

bool TapeState::operator==(const TapeState& other) const {
    const bool same_tape = tape == other.tape || (tape && other.tape && *tape == *other.tape);
    return same_tape && position == other.position && motor == other.motor;
}

void list_state(StateTable& table, TapeState& state) {
    table.add_bulk("tape.tape", state.tape);
    table.add("tape.position", state.position, 0, Microseconds{std::chrono::hours{24}}.count());
    table.add("tape.motor", state.motor);
}

TapeDeck::TapeDeck(const TapeState& state) : s_{state} {
    find_position();
}

void TapeDeck::run(Microseconds elapsed) {
    if (!is_playing()) return;
    s_.position += std::min(elapsed, s_.tape->length() - s_.position);
    cursor_ = s_.tape->pulses.advance(cursor_, s_.position);
}

void TapeDeck::insert(std::shared_ptr<const Tape> tape) {
    s_.tape = std::move(tape);
    s_.position = {};
    find_position();
}

void TapeDeck::list_signals(ChipSignals& signals) const {
    const auto seconds = std::chrono::floor<std::chrono::seconds>(s_.position);
    signals.insert(signals.end(), {{"tape.motor", 1, s_.motor},
                                   {"tape.level", 1, level()},
                                   {"tape.seconds", 17, static_cast<std::uint32_t>(seconds.count())}});
}

void TapeDeck::find_position() {
    cursor_ = s_.tape ? s_.tape->pulses.find(s_.position) : Pulses::Cursor{};
}

}  // namespace tribeam
