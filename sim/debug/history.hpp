#pragma once

#include <deque>

#include "board/machine.hpp"

namespace tribeam {

// The start of each recent field, and what the keyboard has answered since. A machine that has been taken
// back gets the same answers again, and so does the same.
class History final : public Keyboard {
public:
    static constexpr int fields_kept = 50;

    History(Machine& machine, std::vector<Keyboard*> keyboards);

    void note_field();
    // To the start of this field or, from there, of the one before. False if that is too long ago.
    bool step_back();
    // Runs the last whole field on a second machine, which `watch` may attach to; then calls what that
    // returned.
    bool replay_last_field(const std::function<std::function<void()>(Machine&)>& watch) const;

    std::uint8_t scan(int line) override;

private:
    struct FieldStart {
        MachineState state;
        Moment moment;
        std::size_t answers_given = 0;
    };

    Machine& machine_;
    std::vector<Keyboard*> keyboards_;
    std::deque<FieldStart> starts_;
    std::deque<std::uint8_t> answers_;
    std::size_t answers_dropped_ = 0;
    std::size_t answers_given_ = 0;
};

}  // namespace tribeam
