#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>

namespace tribeam {

// Squares up a recording, as the deck's amplifier does.
//
//   samples --> [low-pass] --> [follow the peaks] --> [Schmitt trigger, midway between them] --> level
//
// Following the peaks removes offset and hum, and copes with a volume that fades.
class Comparator {
public:
    // Swings well below the loudness, which is the recording's standard deviation, count as silence.
    Comparator(double samples_per_second, double loudness)
        : smoothing_{1 - std::exp(-2 * std::numbers::pi * cutoff_hz / samples_per_second)},
          release_{1 - std::exp(-1 / (release_seconds * samples_per_second))},
          least_margin_{squelch * loudness} {}

    // If the level turns over at this sample: how long before it, as a fraction of a sample. It starts low.
    std::optional<double> take(double sample) {
        const double before = signal_;
        signal_ += (sample - signal_) * smoothing_;
        top_ = std::max(signal_, top_ + (signal_ - top_) * release_);
        bottom_ = std::min(signal_, bottom_ + (signal_ - bottom_) * release_);

        const double margin = std::max(least_margin_, (top_ - bottom_) * hysteresis);
        const double threshold = (top_ + bottom_) / 2 + (level_ ? -margin : margin);
        if (level_ ? signal_ >= threshold : signal_ <= threshold) return std::nullopt;
        level_ = !level_;
        return signal_ == before ? 0 : std::clamp((signal_ - threshold) / (signal_ - before), 0.0, 1.0);
    }

private:
    static constexpr double cutoff_hz = 6000;         // the fastest loaders' pulses last about 100 us
    static constexpr double release_seconds = 0.005;  // longer than a bit, and shorter than a cycle of hum
    static constexpr double hysteresis = 0.1;         // of the swing, on either side of its middle
    static constexpr double squelch = 0.05;

    double smoothing_;
    double release_;
    double least_margin_;
    double signal_ = 0;
    double top_ = 0;
    double bottom_ = 0;
    bool level_ = false;
};

}  // namespace tribeam
