#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "chips/sound/stereo_level.hpp"

struct soxr;

namespace tribeam {

inline constexpr int audio_frames_per_second = 48'000;

// Left and right, from -1 to 1.
using AudioFrame = std::array<float, 2>;

// Turns the sound chip's levels into a host's audio: takes away their steady part, and lowers their rate.
// The frames keep the samples' timing, but the last few are held back until more samples come.
class Resampler {
public:
    enum class Ratio : std::uint8_t { fixed, steered };

    explicit Resampler(Ratio ratio);

    // At a speed above 1, the same samples make fewer frames. Only for a steered ratio.
    void set_speed(double speed);
    // The result is good until the next call.
    std::span<const AudioFrame> convert(std::span<const StereoLevel> samples);

private:
    // The capacitor at an amplifier's input.
    class Coupling {
    public:
        float pass(std::uint16_t level);

    private:
        std::optional<std::int64_t> charge_;
    };

    std::unique_ptr<soxr, void (*)(soxr*)> soxr_;
    Coupling left_, right_;
    std::vector<AudioFrame> input_, output_;
};

}  // namespace tribeam
