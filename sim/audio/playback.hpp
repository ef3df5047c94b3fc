#pragma once

#include <chrono>
#include <cstddef>
#include <deque>
#include <mutex>
#include <span>

#include "audio/resampler.hpp"
#include "audio/steering.hpp"

namespace tribeam {

// The queue between a machine that makes sound by the host's clock and a device that takes it by its own.
// Wherever the sound breaks off or starts again, it fades. It is told the time, and knows nothing of SDL.
class Playback {
public:
    using Clock = std::chrono::steady_clock;

    // On the machine's thread.
    void play(std::span<const StereoLevel> samples, Clock::time_point now);
    void hush();

    // On the device's thread. Fills all of `frames`.
    void take(std::span<AudioFrame> frames, Clock::time_point now);

private:
    [[nodiscard]] Seconds delay(Clock::time_point now) const;
    [[nodiscard]] Seconds wanted_delay() const { return last_taken_ + margin_; }
    void start(Clock::time_point now);
    void stop_after(std::size_t frames);

    // A field may be this late. Showing one on a 60 Hz display can hold up the next by 17 ms.
    static constexpr Seconds least_margin{0.030};

    // Only the machine's thread uses these two.
    Resampler resampler_{Resampler::Ratio::steered};
    Steering steering_;

    std::mutex mutex_;
    std::deque<AudioFrame> queue_;
    bool playing_ = false;  // if not, the queue ends in a fade
    std::ptrdiff_t fade_position_ = 0;
    Seconds margin_ = least_margin;
    Seconds last_taken_{};
    Clock::time_point last_taken_at_;
};

}  // namespace tribeam
