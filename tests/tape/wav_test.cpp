#include <sndfile.h>

#include <catch2/catch.hpp>
#include <cmath>
#include <functional>
#include <map>
#include <numbers>
#include <random>

#include "images.hpp"
#include "media/tape/tape_facts.hpp"

namespace tribeam::test {
namespace {

constexpr int cd_rate = 44'100;
constexpr int pcm_16 = SF_FORMAT_WAV | SF_FORMAT_PCM_16;

// A header is named only if all its 2072 bits are right.
const std::vector<std::string> the_file{"THE FILE"};

std::vector<float> recording_of_the_file(int rate, int baud = 2000) {
    return sampled(*tape_of(cdt_of_files({{.name = the_file[0], .contents = {1}, .baud = baud}})), rate);
}

std::vector<std::string> files_in(const Bytes& wav) {
    return facts_of(*tape_of(wav)).files;
}

}  // namespace

TEST_CASE("a WAV is read at any usual sample rate") {
    const int rate = GENERATE(8000, 11'025, 22'050, 44'100, 48'000, 96'000, 192'000);
    CAPTURE(rate);
    const std::vector<float> samples = recording_of_the_file(rate, rate < 20'000 ? 1000 : 2000);
    const TapeFacts facts = facts_of(*tape_of(wav_of(samples, rate, pcm_16)));
    CHECK(facts.files == the_file);
    CHECK(facts.format == "WAV");
    CHECK(facts.seconds == Approx(1.0 * samples.size() / rate).margin(4e-6));
}

TEST_CASE("a WAV is read in any usual sample format") {
    const int format = GENERATE(as<int>{}, SF_FORMAT_WAV | SF_FORMAT_PCM_U8, SF_FORMAT_WAV | SF_FORMAT_PCM_24,
                                SF_FORMAT_WAV | SF_FORMAT_PCM_32, SF_FORMAT_WAV | SF_FORMAT_FLOAT,
                                SF_FORMAT_WAV | SF_FORMAT_ULAW, SF_FORMAT_WAV | SF_FORMAT_IMA_ADPCM,
                                SF_FORMAT_WAVEX | SF_FORMAT_PCM_16, SF_FORMAT_RF64 | SF_FORMAT_PCM_16,
                                pcm_16 | SF_ENDIAN_BIG);
    CAPTURE(format);
    CHECK(files_in(wav_of(recording_of_the_file(cd_rate), cd_rate, format)) == the_file);
}

TEST_CASE("a WAV's pulses keep their levels, and their lengths to less than a sample") {
    const auto original = tape_of(cdt_of({tone_block(400, 100), tone_block(130, 100), tone_block(900, 100)}));
    const Levels expected = levels_of(*original);
    std::vector<float> samples = sampled(*original, cd_rate);
    const int sign = GENERATE(1, -1);
    for (float& sample : samples) sample *= sign;

    Levels levels = levels_of(wav_of(samples, cd_rate, pcm_16));
    // Every tape starts low, if only for a moment.
    if (std::abs(levels.front()) < 20) levels.erase(levels.begin());
    REQUIRE(levels.size() >= expected.size());
    double worst = 0;
    double sum = 0;
    for (std::size_t n = 2; n + 1 < expected.size(); ++n) {
        const double error_in_samples = std::abs(levels[n] - sign * expected[n]) * cd_rate / 1e6;
        worst = std::max(worst, error_in_samples);
        sum += error_in_samples;
    }
    CHECK(worst < 1);
    // Edges that fell on samples would be out by about 0.4.
    CHECK(sum / expected.size() < 0.2);
}

TEST_CASE("a WAV is read in spite of a worn tape's faults") {
    constexpr double turn = 2 * std::numbers::pi;
    std::mt19937 random{Catch::rngSeed()};
    std::normal_distribution<double> hiss{0, 0.05};
    double dull = 0;
    double charge = 0;
    const std::map<std::string, std::function<double(double, double)>> faults{
        {"inverted", [](double sample, double) { return -sample; }},
        {"40 dB too quiet", [](double sample, double) { return sample / 100; }},
        {"off centre", [](double sample, double) { return sample / 5 + 0.6; }},
        {"hiss 20 dB below the signal", [&](double sample, double) { return sample + hiss(random); }},
        {"hum as loud as the signal",
         [](double sample, double seconds) { return sample / 2 + std::sin(turn * 50 * seconds) / 4; }},
        {"fading by 14 dB",
         [](double sample, double seconds) { return sample * (0.6 + 0.4 * std::sin(turn * 5 * seconds)); }},
        {"no treble above 2 kHz", [&](double sample, double) { return dull += (sample - dull) / 4; }},
        {"no bass below 300 Hz",
         [&](double sample, double) { return sample - (charge += (sample - charge) / 24); }},
    };
    for (const auto& [name, fault] : faults) {
        std::vector<float> samples = recording_of_the_file(cd_rate);
        for (std::size_t n = 0; n < samples.size(); ++n) samples[n] = fault(samples[n], 1.0 * n / cd_rate);
        INFO(name);
        CHECK(files_in(wav_of(samples, cd_rate, pcm_16)) == the_file);
    }
}

TEST_CASE("faint hiss between a WAV's blocks makes no edges") {
    const Bytes tone = tone_block(500, 2000);
    std::vector<float> samples = sampled(*tape_of(cdt_of({tone, pause_block(1000), tone})), cd_rate);
    std::mt19937 random{Catch::rngSeed()};
    std::uniform_real_distribution<float> hiss{-0.01, 0.01};
    for (float& sample : std::span{samples}.subspan(cd_rate, cd_rate)) sample = hiss(random);
    CHECK(levels_of(wav_of(samples, cd_rate, pcm_16)).size() == Approx(4000).margin(3));
}

TEST_CASE("a stereo WAV may have the tape on either channel, or on both out of phase") {
    const auto [left, right] = GENERATE(table<int, int>({{1, 0}, {0, 1}, {1, -1}}));
    std::vector<float> frames;
    for (const float sample : recording_of_the_file(cd_rate))
        frames.insert(frames.end(), {sample * left, sample * right});
    CHECK(files_in(wav_of(frames, cd_rate, pcm_16, 2)) == the_file);
}

TEST_CASE("a WAV is kept as a smaller file with the same pulses") {
    const Bytes wav = wav_of(recording_of_the_file(cd_rate), cd_rate, pcm_16);
    const auto tape = tape_of(wav);
    CHECK(*tape_of(tape->file) == *tape);
    CHECK(tape->file.size() < wav.size() / 10);
}

TEST_CASE("a WAV that is cut short plays as far as it goes") {
    Bytes wav = wav_of(recording_of_the_file(cd_rate), cd_rate, pcm_16);
    wav.resize(wav.size() * 2 / 3);
    std::string said;
    const auto tape = decode_tape("t", wav, [&](const std::string& warning) { said += warning; });
    CHECK(facts_of(*tape).files == the_file);
    CHECK_THAT(said, Catch::StartsWith("t: cut short at byte"));
}

TEST_CASE("a WAV that is silent, damaged or too long is refused with the cause") {
    CHECK(refusal_of(wav_of(std::vector<float>(100, 0.25), cd_rate, pcm_16)) == "t: the recording is silent");
    CHECK(refusal_of(wav_of({}, cd_rate, pcm_16)) == "t: the recording is silent");
    CHECK(refusal_of(wav_of({NAN, INFINITY}, cd_rate, SF_FORMAT_WAV | SF_FORMAT_FLOAT)) ==
          "t: the recording is silent");
    CHECK_THAT(refusal_of(Fields{}.text("RIFF....WAVEjunk")), Catch::StartsWith("t: cannot read this WAV: "));
    CHECK(refusal_of(wav_of(std::vector<float>(3 * 3600 + 1), 1, pcm_16)) ==
          "t: the tape plays for more than 3 hours");
}

}  // namespace tribeam::test
