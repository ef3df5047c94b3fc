#pragma once

#include <filesystem>
#include <span>
#include <vector>

namespace tribeam::test {

using Signal = std::vector<double>;  // 48,000 values a second, from -1 to 1

struct Recording {
    Signal left, right;
};

// Requires a whole file of 16-bit PCM stereo at 48 kHz. It reads the bytes itself, and not with the writer's
// library.
Recording read_recording(const std::filesystem::path& path);

std::span<const double> between(const Signal& signal, double from_seconds, double to_seconds);

// In hertz, from the first and the last time that it rises through its mean.
double pitch_of(std::span<const double> signal);

// The amplitude of the sine wave of that frequency.
double strength_at(std::span<const double> signal, double hertz);

double peak_of(std::span<const double> signal);

}  // namespace tribeam::test
