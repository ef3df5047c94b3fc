#include "audio/resampler.hpp"

#include <soxr.h>

#include <algorithm>
#include <stdexcept>
#include <string>

namespace tribeam {
namespace {

constexpr double samples_per_frame = double{samples_per_second} / audio_frames_per_second;
constexpr double highest_speed = 1.1;

// A step from silence to full level rings past its end, and still may not clip.
constexpr double headroom = 0.7;

void check_soxr(soxr_error_t error) {
    if (error != nullptr) throw std::runtime_error{std::string{"libsoxr: "} + error};
}

soxr_t make_soxr(Resampler::Ratio ratio) {
    const bool steered = ratio == Resampler::Ratio::steered;
    const soxr_quality_spec_t quality = soxr_quality_spec(SOXR_HQ, steered ? SOXR_VR : 0);
    soxr_error_t error = nullptr;
    // A steered resampler is made for the highest ratio that it will have.
    soxr_t made = soxr_create(samples_per_second * (steered ? highest_speed : 1), audio_frames_per_second, 2,
                              &error, nullptr, &quality, nullptr);
    check_soxr(error);
    return made;
}

}  // namespace

// A time constant of 4,096 samples puts the corner at 4.9 Hz.
// Integers keep a long silence from decaying into denormal numbers, which are slow.
float Resampler::Coupling::pass(std::uint16_t level) {
    constexpr std::int64_t time_constant = 4096;
    constexpr std::int64_t unit = std::int64_t{1} << 24;
    // It starts out charged, or a level that stands from the start would thump.
    if (!charge_) charge_ = level * unit;
    const std::int64_t across = level * unit - *charge_;
    *charge_ += across / time_constant;
    return static_cast<float>(across * (headroom / (unit * StereoLevel::full)));
}

Resampler::Resampler(Ratio ratio) : soxr_{make_soxr(ratio), soxr_delete} {
    if (ratio == Ratio::steered) set_speed(1);
}

void Resampler::set_speed(double speed) {
    check_soxr(soxr_set_io_ratio(soxr_.get(), samples_per_frame * speed, 0));
}

std::span<const AudioFrame> Resampler::convert(std::span<const StereoLevel> samples) {
    // To libsoxr, no input means the end of the sound.
    if (samples.empty()) return {};
    input_.clear();
    for (const StereoLevel level : samples)
        input_.push_back({left_.pass(level.left), right_.pass(level.right)});
    // Frames for which there is no room come with the next call.
    output_.resize(samples.size());
    std::size_t made = 0;
    check_soxr(soxr_process(soxr_.get(), input_.data(), input_.size(), nullptr, output_.data(),
                            output_.size(), &made));
    output_.resize(made);
    // Only a signal that is built against the filter gets past the headroom.
    for (auto& [left, right] : output_) {
        left = std::clamp(left, -1.0F, 1.0F);
        right = std::clamp(right, -1.0F, 1.0F);
    }
    return output_;
}

}  // namespace tribeam
