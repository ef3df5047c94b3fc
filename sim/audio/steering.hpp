#pragma once

#include <algorithm>
#include <chrono>

namespace tribeam {

using Seconds = std::chrono::duration<double>;

// The host's clock and the sound device's never quite agree, so the queue between them would fill or empty.
// This finds the speed that keeps its delay steady. It is a PI controller, critically damped.
class Steering {
public:
    // `excess` is how much longer the delay is than it should be, and `interval` the time since the last
    // call.
    void observe(Seconds excess, Seconds interval) {
        excess_ += (excess - excess_) * std::min(interval / smoothing, 1.0);
        drift_ += (excess_ / response) * (interval / (4 * response));
        drift_ = std::clamp(drift_, -largest_drift, largest_drift);
    }

    [[nodiscard]] double speed() const {
        return 1 + drift_ + std::clamp(excess_ / response, -largest_bend, largest_bend);
    }

private:
    static constexpr Seconds smoothing{1};  // or a late field would be heard as a wobble
    static constexpr Seconds response{4};
    static constexpr double largest_bend = 0.005;  // of the pitch: 9 cents
    // Making up for the device's own error bends no pitch. A device that runs on a timer can be 1% out.
    static constexpr double largest_drift = 0.03;

    Seconds excess_{};
    double drift_ = 0;
};

}  // namespace tribeam
