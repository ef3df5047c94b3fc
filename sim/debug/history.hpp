#pragma once

#include <deque>

#include "debug/call_trail.hpp"

namespace tribeam {

// The machine at the start of each recent field and after each edit, and what the keyboard has answered
// since. A machine that has been taken back gets the same answers again, and so does the same.
//
// Times here are those of Machine::cpu_time, which no two instructions share.
class History final : public Keyboard {
public:
    static constexpr int fields_kept = 50;

    History(Machine& machine, CallTrail& trail, std::vector<Keyboard*> keyboards);

    void note_field();
    // The user has changed the machine. The program may now ask for other keys, so the answers ahead go.
    void note_edit();

    // Of this field or, from there, of the one before.
    [[nodiscard]] std::optional<Microseconds> last_field_start() const;
    [[nodiscard]] bool reaches(Microseconds time) const;
    // To the first instruction that began at that time or later. Returns how many edits that has undone.
    int go_back(Microseconds time);

    // Runs the last whole field, from its last edit if it had one, on a second machine. `watch` may attach to
    // that; what it returns is called at the end.
    bool replay_last_field(const std::function<std::function<void()>(Machine&)>& watch) const;

    std::uint8_t scan(int line) override;

private:
    struct Mark {
        Microseconds time{};
        MachineState state;
        Moment moment;
        CallTrail::State trail;
        std::size_t answers_given = 0;
        bool starts_field = false;
        bool is_edit = false;
    };
    using Marks = std::deque<Mark>;

    Mark& mark_now();
    // The nth start of a field from the end, from 1, or else the first mark.
    [[nodiscard]] Marks::const_iterator field_start_from_end(int n) const;
    void run_to(Microseconds time);
    void run_through(const Mark& mark);
    void return_to(const Mark& mark);

    Machine& machine_;
    CallTrail& trail_;
    std::vector<Keyboard*> keyboards_;
    Marks marks_;  // the first starts a field
    Microseconds earliest_{};
    std::deque<std::uint8_t> answers_;
    std::size_t answers_dropped_ = 0;
    std::size_t answers_given_ = 0;
};

}  // namespace tribeam
