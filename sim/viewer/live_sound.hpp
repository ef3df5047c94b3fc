#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <vector>

#include "audio/speaker.hpp"
#include "board/observer.hpp"

namespace tribeam {

// Holds a machine's sound until the window shows the picture that goes with it.
class LiveSound final : public Observer {
public:
    void on_sound(std::span<const StereoLevel> samples) override {
        held_.insert(held_.end(), samples.begin(), samples.end());
    }

    // In what is held.
    [[nodiscard]] bool is_silent() const {
        return std::ranges::adjacent_find(held_, std::not_equal_to{}) == held_.end();
    }

    // The device is opened only now, so a muted run never touches it.
    void play() {
        if (!speaker_) speaker_.emplace();
        speaker_->play(held_);
        held_.clear();
    }
    void drop() {
        if (speaker_) speaker_->hush();
        held_.clear();
    }

private:
    std::vector<StereoLevel> held_;
    std::optional<Speaker> speaker_;
};

}  // namespace tribeam
