#include "listening.hpp"

#include <algorithm>
#include <catch2/catch.hpp>
#include <cmath>
#include <complex>
#include <numbers>
#include <numeric>
#include <string>

#include "base/files.hpp"

namespace tribeam::test {
namespace {

constexpr double values_per_second = 48'000;

}  // namespace

Recording read_recording(const std::filesystem::path& path) {
    const Bytes bytes = read_file(path, 1 << 26);
    REQUIRE(bytes.size() >= 44);
    const auto text = [&](int at, int size) {
        return std::string(bytes.begin() + at, bytes.begin() + at + size);
    };
    const auto word = [&](std::size_t at) { return std::size_t{bytes[at]} | bytes[at + 1] << 8; };
    const auto size = [&](std::size_t at) { return word(at) | word(at + 2) << 16; };
    REQUIRE(text(0, 4) + text(8, 8) + text(36, 4) == "RIFFWAVEfmt data");
    REQUIRE(size(4) == bytes.size() - 8);
    REQUIRE(size(40) == bytes.size() - 44);
    REQUIRE(std::vector{word(20), word(22), size(24), word(34)} ==
            std::vector<std::size_t>{1, 2, 48'000, 16});

    Recording recording;
    for (std::size_t at = 44; at + 4 <= bytes.size(); at += 4) {
        recording.left.push_back(static_cast<std::int16_t>(word(at)) / 32768.0);
        recording.right.push_back(static_cast<std::int16_t>(word(at + 2)) / 32768.0);
    }
    return recording;
}

std::span<const double> between(const Signal& signal, double from_seconds, double to_seconds) {
    const auto from = static_cast<std::size_t>(from_seconds * values_per_second);
    const auto to = static_cast<std::size_t>(to_seconds * values_per_second);
    REQUIRE(to <= signal.size());
    return std::span{signal}.subspan(from, to - from);
}

double pitch_of(std::span<const double> signal) {
    const double mean = std::accumulate(signal.begin(), signal.end(), 0.0) / signal.size();
    // Ringing near the mean may not count as a wave.
    const double well_below = mean + (*std::min_element(signal.begin(), signal.end()) - mean) / 2;
    std::vector<double> rises;
    bool was_low = false;
    for (std::size_t n = 1; n < signal.size(); ++n) {
        was_low = was_low || signal[n - 1] < well_below;
        if (!was_low || signal[n] < mean) continue;
        rises.push_back(n - (signal[n] - mean) / (signal[n] - signal[n - 1]));
        was_low = false;
    }
    REQUIRE(rises.size() >= 2);
    return (rises.size() - 1) * values_per_second / (rises.back() - rises.front());
}

double strength_at(std::span<const double> signal, double hertz) {
    constexpr double turn = 2 * std::numbers::pi;
    std::complex<double> sum;
    for (std::size_t n = 0; n < signal.size(); ++n) {
        // The square of Hann's window, so that a loud neighbour does not leak in.
        const double window = std::pow(1 - std::cos(turn * n / signal.size()), 2) / 1.5;
        sum += window * signal[n] * std::polar(1.0, turn * hertz * n / values_per_second);
    }
    return 2 * std::abs(sum) / signal.size();
}

double peak_of(std::span<const double> signal) {
    double peak = 0;
    for (const double value : signal) peak = std::max(peak, std::abs(value));
    return peak;
}

}  // namespace tribeam::test
