#include "debug/history.hpp"

#include <algorithm>

namespace tribeam {

History::History(Machine& machine, CallTrail& trail, std::vector<Keyboard*> keyboards)
    : machine_{machine}, trail_{trail}, keyboards_{std::move(keyboards)}, earliest_{machine.cpu_time()} {
    machine.connect(*this);
    note_field();
}

History::Mark& History::mark_now() {
    if (marks_.empty() || marks_.back().time != machine_.cpu_time()) marks_.emplace_back();
    Mark& mark = marks_.back();
    mark.time = machine_.cpu_time();
    mark.state = machine_.state();
    mark.moment = machine_.moment();
    mark.trail = trail_.state();
    mark.answers_given = answers_given_;
    return mark;
}

void History::note_field() {
    mark_now().starts_field = true;
    const auto oldest = field_start_from_end(fields_kept + 2);
    if (oldest == marks_.begin()) return;
    marks_.erase(marks_.begin(), oldest);
    // The oldest field is kept only for the picture that it leaves.
    earliest_ = field_start_from_end(fields_kept + 1)->time;
    for (; answers_dropped_ < marks_.front().answers_given; ++answers_dropped_) answers_.pop_front();
}

void History::note_edit() {
    mark_now().is_edit = true;
    answers_.resize(answers_given_ - answers_dropped_);
}

History::Marks::const_iterator History::field_start_from_end(int n) const {
    auto mark = marks_.end();
    while (n > 0 && mark != marks_.begin()) {
        if ((--mark)->starts_field) --n;
    }
    return mark;
}

std::optional<Microseconds> History::last_field_start() const {
    const Microseconds now = machine_.cpu_time();
    const Microseconds start = field_start_from_end(field_start_from_end(1)->time == now ? 2 : 1)->time;
    return start < now ? std::optional{start} : std::nullopt;
}

bool History::reaches(Microseconds time) const {
    return time >= earliest_;
}

// It goes back a field further and runs that again, for its picture.
int History::go_back(Microseconds time) {
    int edits_undone = 0;
    for (; marks_.back().time > time; marks_.pop_back()) edits_undone += marks_.back().is_edit ? 1 : 0;
    const auto first = field_start_from_end(2);
    return_to(*first);
    std::for_each(std::next(first), marks_.cend(), [this](const Mark& mark) { run_through(mark); });
    run_to(time);
    if (machine_.fields() != marks_.back().moment.field) note_field();
    return edits_undone;
}

// The machine stops by another clock, which may be a microsecond behind.
void History::run_to(Microseconds time) {
    if (machine_.cpu_time() < time - Microseconds{1}) machine_.run_until(time - Microseconds{1});
    while (machine_.cpu_time() < time && !machine_.mismatch()) machine_.run_instruction();
    trail_.settle();
}

void History::run_through(const Mark& mark) {
    run_to(mark.time);
    if (mark.is_edit && machine_.cpu_time() == mark.time) return machine_.amend(mark.state);
    // The host may have changed a file since.
    if (const std::string member = first_difference(machine_.state(), mark.state); !member.empty()) {
        machine_.options().warn("the last field has no picture: run again, it differs in " + member);
        return_to(mark);
    }
}

void History::return_to(const Mark& mark) {
    answers_given_ = mark.answers_given;
    machine_.rewind(mark.state, mark.moment);
    trail_.restore(mark.trail);
}

bool History::replay_last_field(const std::function<std::function<void()>(Machine&)>& watch) const {
    struct Answers final : Keyboard {
        std::deque<std::uint8_t> all;
        std::size_t next = 0;

        std::uint8_t scan(int /*line*/) override { return next < all.size() ? all[next++] : 0xff; }
    } answers;
    const auto end = field_start_from_end(1);
    if (end == marks_.begin()) return false;
    const Mark& start = *std::prev(end);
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
