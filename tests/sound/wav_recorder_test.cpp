#include "audio/wav_recorder.hpp"

#include <algorithm>
#include <catch2/catch.hpp>
#include <cmath>
#include <random>

#include "base/input_error.hpp"
#include "chip.hpp"
#include "listening.hpp"
#include "support/open_stream.hpp"
#include "support/test_files.hpp"

namespace tribeam::test {
namespace {

using namespace std::chrono_literals;

Recording record(const std::vector<StereoLevel>& samples, Microseconds length) {
    const ScratchFolder folder;
    WavRecorder recorder{folder.path() / "sound.wav"};
    recorder.add(samples);
    recorder.finish(length);
    return read_recording(folder.path() / "sound.wav");
}

Recording record(SoundChip chip, Microseconds length) {
    return record(chip.hear(length), length);
}

constexpr StereoLevel loudest{StereoLevel::full, StereoLevel::full};

}  // namespace

TEST_CASE("a recording is as long as asked, whether more sound was added or less") {
    const auto [length, frames] =
        GENERATE(table<int, std::size_t>({{0, 0}, {21, 1}, {19'968, 958}, {1'000'000, 48'000}}));
    const std::size_t samples = GENERATE(0, 100, 125'000, 400'000);
    CHECK(record(std::vector<StereoLevel>(samples), Microseconds{length}).left.size() == frames);
}

TEST_CASE("a recording has each sound at its own time, and on its own side") {
    std::vector<StereoLevel> samples(125'000);
    samples[125 * 10].left = StereoLevel::full;
    samples[125 * 999].right = StereoLevel::full;
    const Recording heard = record(samples, 1s);
    CHECK(std::max_element(heard.left.begin(), heard.left.end()) - heard.left.begin() == 48 * 10);
    CHECK(std::max_element(heard.right.begin(), heard.right.end()) - heard.right.begin() == 48 * 999);
    CHECK(peak_of(between(heard.right, 0, 0.9)) <= 1 / 32768.0);
}

TEST_CASE("a recording has the same bytes however its samples are cut into calls") {
    const auto samples = SoundChip{{0, 77}, {6, 3}, {7, 0x2e}, {8, 15}, {9, 12}}.hear(500ms);
    const ScratchFolder folder;
    std::mt19937 random{Catch::rngSeed()};
    const auto bytes = [&](std::size_t longest) {
        WavRecorder recorder{folder.path() / "sound.wav"};
        for (std::span rest{samples}; !rest.empty();) {
            const std::size_t count = std::min(rest.size(), random() % (longest + 1));
            recorder.add(rest.first(count));
            rest = rest.subspan(count);
        }
        recorder.finish(500ms);
        return read_file(folder.path() / "sound.wav", 1 << 20);
    };
    CHECK((bytes(1) == bytes(3000)));
    CHECK((bytes(1) == bytes(1'000'000)));
}

TEST_CASE("a level that stands from start to end is recorded as silence") {
    const StereoLevel level = GENERATE(StereoLevel{}, loudest);
    CHECK(peak_of(record(std::vector(12'500, level), 100ms).left) == 0);
}

TEST_CASE("a recorded tone has no steady part") {
    const Signal heard = record(SoundChip{{0, 125}, {7, tone_a_only}, {8, 15}}, 1s).left;
    CHECK(strength_at(between(heard, 0.5, 1), 500) > 0.3);
    CHECK(strength_at(between(heard, 0.5, 1), 0) < 1e-4);
}

TEST_CASE("the loudest tones and noise do not clip, even straight after silence or full level") {
    const int period = GENERATE(1, 3, 4, 5, 9, 200);
    const int mixer = GENERATE(0x38, 0x07, 0x3f);
    const StereoLevel before = GENERATE(StereoLevel{}, loudest);
    CAPTURE(period, mixer, before.left);
    std::vector samples(1000, before);
    SoundChip{{0, period}, {2, period}, {6, period}, {7, mixer}, {8, 15}, {9, 15}}.run(50ms, &samples);
    CHECK(peak_of(record(samples, 58ms).left) < 0.99);
}

TEST_CASE("a tone's harmonics above 24 kHz do not fold back into a recording") {
    const int period = GENERATE(1, 2, 3, 7, 13, 37);
    const Signal heard = record(SoundChip{{0, period}, {7, tone_a_only}, {8, 15}}, 700ms).left;
    const double pitch = 62'500.0 / period;
    for (int harmonic = 1; harmonic <= period; harmonic += 2) {
        if (harmonic * pitch <= 24'000) continue;
        CAPTURE(period, harmonic);
        // 90 dB below the fundamental of an audible tone.
        CHECK(strength_at(between(heard, 0.5, 0.7), std::abs(48'000 - harmonic * pitch)) < 1e-5);
    }
    if (pitch < 24'000) CHECK(strength_at(between(heard, 0.5, 0.7), pitch) > 0.3);
}

TEST_CASE("a sample played through an amplitude register is recorded at its pitch") {
    // 20 values of a sine, 61 microseconds apart, so that the writes fall anywhere between two steps.
    SoundChip chip{{7, all_off}};
    std::vector<StereoLevel> samples;
    for (int n = 0; n < 5000; ++n) {
        chip.set(8,
                 std::array{12, 13, 14, 14, 15, 15, 15, 14, 14, 13, 12, 11, 9, 7, 3, 0, 3, 7, 9, 11}[n % 20]);
        chip.run(61us, &samples);
    }
    const Signal heard = record(samples, 300ms).left;
    CHECK(pitch_of(between(heard, 0.2, 0.3)) == Approx(1e6 / (20 * 61)).epsilon(1e-4));
}

TEST_CASE("a recording that is not finished leaves no file, and an older one as it was") {
    const ScratchFolder folder;
    const auto path = folder.write("sound.wav", "old");
    WavRecorder{path}.add(std::vector(100'000, loudest));
    CHECK(read_file(path, 100).size() == 3);
    CHECK(std::distance(std::filesystem::directory_iterator{folder.path()}, {}) == 1);
}

TEST_CASE("a recording past the format's 4 GB is refused") {
    const ScratchFolder folder;
    WavRecorder recorder{folder.path() / "sound.wav"};
    CHECK_THROWS_WITH(recorder.finish(6h + 13min), Catch::Contains("sound.wav") && Catch::Contains("4 GB"));
    CHECK_FALSE(exists(folder.path() / "sound.wav"));
}

TEST_CASE("a recording that cannot be written is refused") {
    const ScratchFolder folder;
    const auto record_to = [](const std::filesystem::path& path) { WavRecorder{path}.finish(1s); };
    const test::OpenStream full{"/dev/full", O_WRONLY, folder / "full"};
    const test::OpenStream null{"/dev/null", O_WRONLY, folder / "null"};
    CHECK_THROWS_AS(record_to(folder / "full"), InputError);
    CHECK_NOTHROW(record_to(folder / "null"));
}

}  // namespace tribeam::test
