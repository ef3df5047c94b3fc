#include "audio/playback.hpp"

#include <algorithm>

namespace tribeam {
namespace {

constexpr std::ptrdiff_t fade_frames = audio_frames_per_second / 200;

// A host that stalls gets a wider margin, which narrows again while all goes well.
constexpr Seconds margin_per_stall{0.010};
constexpr Seconds widest_margin{0.100};
constexpr double narrowing = 0.0002;

// After a stall the machine catches up in a rush. Steering would take too long to work off more than this.
constexpr Seconds largest_excess{0.040};

Seconds time_of(std::size_t frames) {
    return Seconds{static_cast<double>(frames) / audio_frames_per_second};
}

AudioFrame faded(AudioFrame frame, std::ptrdiff_t frames_from_silence) {
    const float gain =
        static_cast<float>(std::clamp<std::ptrdiff_t>(frames_from_silence, 0, fade_frames)) / fade_frames;
    return {frame[0] * gain, frame[1] * gain};
}

}  // namespace

void Playback::play(std::span<const StereoLevel> samples, Clock::time_point now) {
    resampler_.set_speed(steering_.speed());
    const std::span<const AudioFrame> frames = resampler_.convert(samples);
    if (frames.empty()) return;

    const std::scoped_lock lock{mutex_};
    const Seconds excess = delay(now) - wanted_delay();
    if (excess > largest_excess) stop_after(fade_frames);
    if (playing_) {
        steering_.observe(excess, time_of(frames.size()));
        margin_ = std::max(margin_ - narrowing * time_of(frames.size()), least_margin);
    } else {
        start(now);
    }
    for (const AudioFrame frame : frames) queue_.push_back(faded(frame, fade_position_++));
}

void Playback::hush() {
    const std::scoped_lock lock{mutex_};
    if (playing_) stop_after(fade_frames);
}

void Playback::take(std::span<AudioFrame> frames, Clock::time_point now) {
    const std::scoped_lock lock{mutex_};
    last_taken_ = time_of(frames.size());
    last_taken_at_ = now;
    // Enough for a fade always stays behind.
    if (playing_ && queue_.size() < frames.size() + fade_frames) {
        stop_after(queue_.size());
        margin_ = std::min(margin_ + margin_per_stall, widest_margin);
    }
    const auto end = queue_.begin() + std::min(std::ssize(queue_), std::ssize(frames));
    std::fill(std::copy(queue_.begin(), end, frames.begin()), frames.end(), AudioFrame{});
    queue_.erase(queue_.begin(), end);
}

// Until a frame that is queued now is played. The queue's length alone would jump at each take.
Seconds Playback::delay(Clock::time_point now) const {
    const Seconds played = std::clamp<Seconds>(now - last_taken_at_, Seconds::zero(), last_taken_);
    return time_of(queue_.size()) + last_taken_ - played;
}

void Playback::start(Clock::time_point now) {
    const Seconds silence = std::max(wanted_delay() - delay(now), Seconds::zero());
    queue_.resize(queue_.size() + static_cast<std::size_t>(silence / time_of(1)));
    // The resampler's first frames are the end of the sound before the break.
    fade_position_ = -fade_frames;
    playing_ = true;
}

void Playback::stop_after(std::size_t frames) {
    queue_.resize(std::min(queue_.size(), frames));
    for (std::ptrdiff_t n = 0; n < std::min(std::ssize(queue_), fade_frames); ++n)
        queue_.rbegin()[n] = faded(queue_.rbegin()[n], n);
    playing_ = false;
}

}  // namespace tribeam
