#include "debug/history.hpp"

namespace tribeam {

History::History(Machine& machine, std::vector<Keyboard*> keyboards)
    : machine_{machine}, keyboards_{std::move(keyboards)} {
    machine.connect(*this);
    note_field();
}

void History::note_field() {
    starts_.push_back({machine_.state(), machine_.moment(), answers_given_});
    if (std::ssize(starts_) > fields_kept + 2) starts_.pop_front();
    for (; answers_dropped_ < starts_.front().answers_given; ++answers_dropped_) answers_.pop_front();
}

// It goes back a field further and runs that again, for its picture.
bool History::step_back() {
    const std::size_t dropped = machine_.moment().time == starts_.back().moment.time ? 2 : 1;
    if (starts_.size() <= dropped) return false;
    const FieldStart target = starts_[starts_.size() - dropped];
    starts_.resize(starts_.size() - dropped);
    answers_given_ = starts_.back().answers_given;
    machine_.rewind(starts_.back().state, starts_.back().moment);
    machine_.run_field();
    // The host may have changed a disc or a file since.
    if (const std::string member = first_difference(machine_.state(), target.state); !member.empty()) {
        machine_.options().warn("the last field has no picture: run again, it differs in " + member);
        answers_given_ = target.answers_given;
        machine_.rewind(target.state, target.moment);
    }
    note_field();
    return true;
}

bool History::replay_last_field(const std::function<std::function<void()>(Machine&)>& watch) const {
    struct Answers final : Keyboard {
        std::deque<std::uint8_t> all;
        std::size_t next = 0;

        std::uint8_t scan(int /*line*/) override { return next < all.size() ? all[next++] : 0xff; }
    } answers;
    if (starts_.size() < 2) return false;
    const FieldStart& start = starts_[starts_.size() - 2];
    answers.all = answers_;
    answers.next = start.answers_given - answers_dropped_;

    MachineOptions options = machine_.options();
    options.open_rtl = true;
    Machine again{start.state, options, start.moment};
    again.connect(answers);
    const std::function<void()> finish = watch(again);
    again.run_field();
    finish();
    return true;
}

std::uint8_t History::scan(int line) {
    if (answers_given_ == answers_dropped_ + answers_.size()) {
        std::uint8_t keys = 0xff;
        for (Keyboard* keyboard : keyboards_) keys &= keyboard->scan(line);
        answers_.push_back(keys);
    }
    return answers_[answers_given_++ - answers_dropped_];
}

}  // namespace tribeam
