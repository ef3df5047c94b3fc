#include "media/tape/recorder.hpp"

#include <fmt/core.h>

#include "base/input_error.hpp"

namespace tribeam {

void Recorder::hold(TapeTime length) {
    if (length.count() == 0) return;
    if (level_ != held_level_) {
        write_held();
        held_level_ = level_;
    }
    now_ += length;
    check_time(now_);
}

void Recorder::pulse(TapeTime length) {
    count_steps(1);
    hold(length);
    turn_over();
}

void Recorder::pause(std::chrono::milliseconds length) {
    if (length.count() == 0) return;
    constexpr std::chrono::milliseconds last_edge{1};
    if (now_ == last_pause_end_) set_level(false);
    hold(last_edge);
    set_level(false);
    hold(length - last_edge);
    last_pause_end_ = now_;
    // The TZX format has the next pulse low too. But Gremlin's loaders tell the two levels apart, and their
    // tapes in the CPC's archives load only if it is high.
    set_level(true);
}

void Recorder::count_steps(std::int64_t steps) {
    steps_ += steps;
    if (steps_ <= step_limit) return;
    throw InputError{name_,
                     fmt::format("the tape has more than {} million pulses and bytes to play, or never ends",
                                 step_limit / 1'000'000)};
}

void Recorder::check_time(TapeTime time) const {
    if (time <= time_limit) return;
    throw InputError{name_, fmt::format("the tape plays for more than {} hours", time_limit.count())};
}

Pulses Recorder::finish() && {
    write_held();
    pulses_.append(level_, {});
    return std::move(pulses_);
}

void Recorder::write_held() {
    const Microseconds length = std::chrono::floor<Microseconds>(now_) - pulses_.duration();
    if (length.count() > 0) pulses_.append(held_level_, length);
}

}  // namespace tribeam
