#pragma once

#include <string>
#include <utility>

#include "chips/tape/tape.hpp"

namespace tribeam {

// A CDT counts T-states of the ZX Spectrum, whatever machine it is for.
using SpectrumStates = std::chrono::duration<std::int64_t, std::ratio<1, 3'500'000>>;
// Those and microseconds are both whole numbers of this unit.
using TapeTime = std::common_type_t<SpectrumStates, Microseconds>;

// Turns what a file describes into pulses. It keeps the exact time and rounds only each edge, so none drifts.
// Past either limit it throws InputError.
class Recorder {
public:
    static constexpr std::chrono::hours time_limit{3};
    // A step is a pulse, or a byte of a block each time that it is played.
    static constexpr std::int64_t step_limit = 40'000'000;

    explicit Recorder(std::string name) : name_{std::move(name)} {}

    // The TZX format's "current pulse level": that of whatever comes next.
    void set_level(bool level) { level_ = level; }
    void turn_over() { level_ = !level_; }

    void hold(TapeTime length);
    void pulse(TapeTime length);
    // Finishes the last pulse with a millisecond of the current level, and is low until its end.
    void pause(std::chrono::milliseconds length);

    void count_steps(std::int64_t steps);
    void check_time(TapeTime time) const;

    [[nodiscard]] Pulses finish() &&;

private:
    void write_held();

    std::string name_;
    Pulses pulses_;
    TapeTime now_{};
    TapeTime last_pause_end_{};
    bool level_ = false;
    bool held_level_ = false;  // from the end of the pulses until now
    std::int64_t steps_ = 0;
};

}  // namespace tribeam
