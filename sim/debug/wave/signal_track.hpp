#pragma once

#include <algorithm>

#include "debug/wave/wave_file.hpp"

namespace tribeam {

// One signal's changes that have not been written yet, in the order of time.
class SignalTrack {
public:
    explicit SignalTrack(std::uint64_t value) : changes_{{Instant::min(), value}}, last_{changes_.back()} {}

    // The value holds from then on, whatever was set before. No change from then on may have been taken.
    void set(Instant time, std::uint64_t value) {
        if (last_.time >= time) [[unlikely]] {
            while (changes_.back().time >= time) changes_.pop_back();
            last_ = changes_.back();
        }
        if (value == last_.value) return;
        // Member by member: a whole Change would be built on the stack, and its copy would stall.
        Change& change = changes_.emplace_back();
        change.time = last_.time = time;
        change.value = last_.value = value;
    }

    // The changes before that time, which last until the next call of any kind.
    std::span<const Change> take_until(Instant time) {
        // The last one taken stays, for its value. A long history is not moved down at every call.
        if (taken_ > changes_.size() / 4 + 1) {
            changes_.erase(changes_.begin(), changes_.begin() + taken_ - 1);
            taken_ = 1;
        }
        const auto first = changes_.begin() + taken_;
        const auto last = std::ranges::lower_bound(first, changes_.end(), time, {}, &Change::time);
        taken_ = last - changes_.begin();
        return {first, last};
    }

    // Drops all that came before. The value at that time becomes the first change.
    void start_at(Instant time) {
        take_until(time + Instant{1});
        const Change first{time, changes_[taken_ - 1].value};
        changes_.insert(changes_.begin() + taken_, first);
        last_ = changes_.back();
    }

private:
    std::vector<Change> changes_;
    Change last_;  // a copy, which stays in the cache
    std::size_t taken_ = 1;
};

}  // namespace tribeam
