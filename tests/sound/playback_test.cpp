#include "audio/playback.hpp"

#include <algorithm>
#include <catch2/catch.hpp>
#include <cmath>
#include <numbers>
#include <random>
#include <utility>
#include <vector>

namespace tribeam::test {
namespace {

constexpr double field_seconds = Seconds{field_time}.count();
constexpr std::size_t field_samples = field_time / sample_period;
constexpr double sine_amplitude = 0.35;

// A window that plays a sine wave, and a sound device with a clock of its own. Times are in seconds.
// The left side has the sine, in which any click shows. The right side has a pip, to time the delay by.
class Listener {
public:
    struct Host {
        double drift = 0;     // how much too fast the device's clock is
        double lateness = 0;  // of a field, at most
        std::size_t device_frames = 480;
    };

    explicit Listener(const Host& host) : host_{host}, frames_(host.device_frames) {
        for (std::size_t n = 0; n < field_samples; ++n) {
            const double sine = std::sin(4 * std::numbers::pi * n / field_samples);
            field_.push_back({static_cast<std::uint16_t>(32768 + 32767 * sine), 0});
        }
    }

    void play(double seconds) {
        for (const double end = due_ + seconds; due_ < end; due_ += field_seconds) {
            listen_until(due_ + host_.lateness * chance_(random_));
            const bool pip = ++fields_ % 10 == 0;
            if (pip) pip_due_ = due_;
            field_[field_samples / 2].right = pip ? StereoLevel::full : 0;
            playback.play(field_, moment(now_));
        }
    }

    // The window then catches up, as fast as it can.
    void stall(double seconds) { listen_until(now_ + seconds); }

    void pause(double seconds) {
        stall(seconds);
        due_ = now_;
    }

    struct Heard {
        double sharpest_step = 0;
        double longest_silence = 0;
        double peak = 0;
        double least_delay = 1e9, most_delay = 0;  // from when a field is due to its sound's start
        double flattest = 1e9, sharpest = 0;       // the pitch, against the true one
    };

    // Since the last call.
    Heard heard() { return std::exchange(heard_, {}); }

    Playback playback;

private:
    static Playback::Clock::time_point moment(double seconds) {
        return Playback::Clock::time_point{} +
               std::chrono::round<Playback::Clock::duration>(Seconds{seconds});
    }

    void listen_until(double time) {
        now_ = std::max(now_, time);
        const double frame_seconds = 1 / (audio_frames_per_second * (1 + host_.drift));
        while (device_time_ < now_) {
            playback.take(frames_, moment(device_time_ + 0.002 * chance_(random_)));
            for (const AudioFrame frame : frames_) hear(frame, frame_seconds);
        }
    }

    void hear(AudioFrame frame, double frame_seconds) {
        device_time_ += frame_seconds;
        heard_.sharpest_step = std::max<double>(heard_.sharpest_step, std::abs(frame[0] - last_));
        heard_.peak = std::max<double>(heard_.peak, std::abs(frame[0]));
        silence_ = frame[0] == 0 ? silence_ + frame_seconds : 0;
        heard_.longest_silence = std::max(heard_.longest_silence, silence_);
        if (frame[1] > 0.1) {
            const double delay = device_time_ - pip_due_ - field_seconds / 2;
            heard_.least_delay = std::min(heard_.least_delay, delay);
            heard_.most_delay = std::max(heard_.most_delay, delay);
        }
        if (last_ < 0 && frame[0] >= 0) {
            const double rise = device_time_ - frame_seconds * frame[0] / (frame[0] - last_);
            const double pitch = field_seconds / 2 / (rise - std::exchange(last_rise_, rise));
            heard_.flattest = std::min(heard_.flattest, pitch);
            heard_.sharpest = std::max(heard_.sharpest, pitch);
        }
        last_ = frame[0];
    }

    Host host_;
    std::mt19937 random_{Catch::rngSeed()};
    std::uniform_real_distribution<double> chance_;
    std::vector<StereoLevel> field_;
    std::vector<AudioFrame> frames_;
    int fields_ = 0;
    double now_ = 0, due_ = 0.05, pip_due_ = 0, device_time_ = 0, silence_ = 0, last_rise_ = 0;
    float last_ = 0;
    Heard heard_;
};

// The sine's own steepest step, and what a fade adds to it.
constexpr double smooth_step =
    1.1 * sine_amplitude * (4 * std::numbers::pi / field_seconds / audio_frames_per_second);

}  // namespace

TEST_CASE("the speaker keeps a small steady delay for ten minutes, with no click and no gap") {
    // The device takes 20 ms at a time, which beats slowly against the fields.
    Listener listener{{.drift = 0.001, .lateness = 0.017, .device_frames = 960}};
    listener.play(1);
    listener.heard();

    listener.play(120);
    const auto settling = listener.heard();
    listener.play(480);
    const auto settled = listener.heard();
    for (const auto& heard : {settling, settled}) {
        CHECK(heard.peak == Approx(sine_amplitude).epsilon(0.02));
        CHECK(heard.sharpest_step < smooth_step);
        CHECK(heard.longest_silence < 0.0001);
        CHECK(heard.most_delay < 0.080);
    }
    CHECK(settled.least_delay > 0.030);
    CHECK(settled.most_delay - settled.least_delay < 0.003);
    // Within two cents.
    CHECK(settled.flattest > 1 - 0.00115);
    CHECK(settled.sharpest < 1 + 0.00115);
}

TEST_CASE("the speaker learns the rate of a device that is 1% out") {
    Listener listener{{.drift = GENERATE(-0.01, 0.01), .lateness = 0.002}};
    listener.play(60);
    CHECK(listener.heard().sharpest_step < 1.3 * smooth_step);
    listener.play(20);
    const auto heard = listener.heard();
    CHECK(heard.longest_silence < 0.0001);
    CHECK(heard.most_delay - heard.least_delay < 0.010);
}

TEST_CASE("the speaker fades at a hush, is then silent, and fades in again") {
    Listener listener{{.lateness = 0.005}};
    for (int round = 0; round < 20; ++round) {
        listener.play(0.3);
        listener.playback.hush();
        // A hush may be over before the device has heard of it.
        if (round % 2 == 0) listener.pause(0.0203);
        const auto playing = listener.heard();
        CHECK(playing.peak > 0.9 * sine_amplitude);
        CHECK(playing.sharpest_step < 1.3 * smooth_step);
        if (round % 2 != 0) continue;
        listener.pause(0.5);
        CHECK(listener.heard().peak == 0);
    }
}

TEST_CASE("the speaker fades at a stall, and is back in step when the window has caught up") {
    const double stall = GENERATE(0.045, 0.063, 0.1, 0.24);
    CAPTURE(stall);
    Listener listener{{}};
    listener.play(1);
    listener.stall(stall);
    listener.play(1);
    CHECK(listener.heard().sharpest_step < 1.3 * smooth_step);

    listener.play(30);
    const auto after = listener.heard();
    CHECK(after.longest_silence < 0.0001);
    CHECK(after.most_delay < 0.100);
    CHECK(after.least_delay < 0.060);
}

TEST_CASE("the speaker allows a host that stalls again and again a longer delay") {
    Listener listener{{}};
    const auto gap_in_ten_stalls = [&] {
        for (int round = 0; round < 10; ++round) {
            listener.stall(0.070);
            listener.play(1);
        }
        return listener.heard().longest_silence;
    };
    gap_in_ten_stalls();
    CHECK(gap_in_ten_stalls() < 0.0001);
}

}  // namespace tribeam::test
