#include <algorithm>
#include <catch2/catch.hpp>
#include <numeric>
#include <random>

#include "music_bench.hpp"
#include "scene/encoding/banks.hpp"
#include "scene/music/packed_tune.hpp"
#include "scene/music/read_tune.hpp"
#include "support/test_files.hpp"

namespace tribeam::test {
namespace {

struct Performance {
    std::optional<std::size_t> first_wrong_step;
    std::vector<int> step_us;

    [[nodiscard]] double mean_us(std::size_t steps) const {
        const auto first = std::span{step_us}.first(steps);
        return std::accumulate(first.begin(), first.end(), 0.0) / static_cast<double>(steps);
    }
};

// The whole tune and then its loop twice more, or as often as makes 600 steps.
Performance perform(MusicBench bench, const Tune& tune) {
    Performance performance;
    bench.start();
    const std::size_t steps = std::max<std::size_t>(600, 3 * tune.steps.size() - 2 * tune.loop_step);
    for (std::size_t played = 0, step = 0; played < steps; ++played) {
        const int us = bench.step();
        if (played <
            std::max<std::size_t>(tune.steps.size(), tune.steps.size() - tune.loop_step < 32 ? 600 : 0))
            performance.step_us.push_back(us);
        if (bench.registers() != tune.steps[step]) {
            performance.first_wrong_step = played;
            break;
        }
        step = step + 1 < tune.steps.size() ? step + 1 : tune.loop_step;
    }
    return performance;
}

// Checks every register at every step, the limits on time, and the times that the packer foretold.
PackedTune check_plays(const Tune& tune) {
    PackedTune packed = pack_tune(tune);
    const Performance performance = perform(MusicBench{packed.data}, tune);
    CAPTURE(performance.first_wrong_step.value_or(0));
    REQUIRE_FALSE(performance.first_wrong_step);
    CHECK(packed.steps == tune.steps.size());
    CHECK(performance.mean_us(performance.step_us.size()) < 1100);
    CHECK(packed.worst_step_us < 1500);
    CHECK(std::ranges::max(performance.step_us) == packed.worst_step_us);
    // The packer repeats a short loop, and counts the repeats in its mean.
    if (tune.steps.size() - tune.loop_step >= 32) {
        CHECK(performance.mean_us(packed.steps) == Approx(packed.mean_step_us));
    }
    return packed;
}

// Each register changes in about one step of `steadiness`. Half of the changes are small.
std::vector<TuneStep> random_steps(std::mt19937& random, std::size_t count, unsigned steadiness) {
    std::vector<TuneStep> steps;
    TuneStep step{};
    while (steps.size() < count) {
        step[ay::envelope_shape] = shape_kept;
        for (int r = 0; r < ay::registers; ++r) {
            if (random() % steadiness != 0) continue;
            step[r] = (random() % 2 == 0 ? random() : step[r] + random() % 7 - 3) & ay::sound_bits[r];
        }
        steps.push_back(step);
    }
    return steps;
}

// Patterns made of patterns, so that all the streams enter and leave deep phrases in the same steps.
std::vector<TuneStep> nested_steps(std::mt19937& random, int levels, unsigned steadiness) {
    std::vector<std::vector<TuneStep>> patterns(4);
    for (auto& pattern : patterns) pattern = random_steps(random, 2 + random() % 6, steadiness);
    for (int level = 0; level < levels; ++level) {
        const auto smaller = patterns;
        for (auto& pattern : patterns) {
            const auto& next = smaller[random() % smaller.size()];
            pattern.insert(pattern.end(), next.begin(), next.end());
        }
    }
    return patterns.front();
}

Tune small_tune() {
    std::mt19937 random{1};
    return {.steps = nested_steps(random, 6, 2), .loop_step = 40};
}

TEST_CASE("The Z80 plays every register of a random tune, and loops") {
    const unsigned seed = GENERATE(range(0U, 4U));
    const unsigned steadiness = GENERATE(1U, 4U, 200U);
    CAPTURE(seed, steadiness);
    std::mt19937 random{seed};
    Tune tune{.steps = random_steps(random, 100 + random() % 600, steadiness)};
    tune.loop_step = seed == 0 ? 0 : random() % tune.steps.size();
    check_plays(tune);
}

TEST_CASE("The Z80 keeps to its time where every stream calls phrases at once") {
    const unsigned seed = GENERATE(range(0U, 4U));
    const unsigned steadiness = GENERATE(1U, 3U);
    CAPTURE(seed, steadiness);
    std::mt19937 random{seed};
    Tune tune{.steps = nested_steps(random, 9, steadiness)};
    tune.loop_step = random() % tune.steps.size();
    CHECK(check_plays(tune).data.size() < tune.steps.size() * ay::registers);
}

TEST_CASE("Phrases nest no deeper than a stream's stack") {
    // Each pattern is the last between two new notes, and is played on its own as well.
    Tune tune;
    std::vector<TuneStep> pattern;
    std::mt19937 random{1};
    for (int level = 0; level < 24; ++level) {
        for (int note = 0; note < 40; ++note) {
            TuneStep step{};
            step[ay::envelope_period] = random();
            step[ay::envelope_shape] = shape_kept;
            pattern.insert(note % 2 == 0 ? pattern.begin() : pattern.end(), step);
        }
        tune.steps.insert(tune.steps.end(), pattern.begin(), pattern.end());
    }
    check_plays(tune);
}

TEST_CASE("A tune runs on through the banks, and loops back to any of them") {
    std::mt19937 random{7};
    Tune tune{.steps = random_steps(random, 5000, 1)};
    tune.loop_step = GENERATE(0, 2500, 4999);
    CAPTURE(tune.loop_step);
    // The sixth bank is in the second page of the expansion.
    CHECK(check_plays(tune).data.size() > 5 * bank_bytes);
}

TEST_CASE("A tune may have any length, down to one step") {
    const std::size_t steps = GENERATE(1, 2, 255, 256, 257, 512);
    CAPTURE(steps);
    std::mt19937 random{3};
    Tune tune{.steps = random_steps(random, steps, 1)};
    tune.loop_step = GENERATE(false, true) ? steps - 1 : 0;
    check_plays(tune);
}

TEST_CASE("A tune may have more steps than a passage can count") {
    std::mt19937 random{4};
    const Tune tune{.steps = random_steps(random, 66'000, 5000), .loop_step = 65'900};
    check_plays(tune);
}

TEST_CASE("The film's tune plays within the aims for size and time") {
    const Tune tune =
        read_tune(project_file("examples/film/tune.ym"), [](const std::string& line) { FAIL(line); });
    const PackedTune packed = check_plays(tune);
    CHECK(packed.data.size() * 9000 / packed.steps < 12 * kilobyte);
    CHECK(packed.mean_step_us <= 420);
}

TEST_CASE("A step in which nothing changes takes 101 microseconds") {
    TuneStep chord{};
    chord[ay::envelope_shape] = shape_kept;
    MusicBench bench{pack_tune({.steps = std::vector(100, chord)}).data};
    CHECK(bench.start() == 356);
    bench.step();
    CHECK(bench.step() == 101);
}

TEST_CASE("The routines and their work RAM take under 2 KB") {
    CHECK(MusicBench{{}}.code_and_work_bytes() < 2048);
}

TEST_CASE("Starting again goes back to the first step") {
    const Tune tune = small_tune();
    MusicBench bench{pack_tune(tune).data};
    bench.start();
    for (int step = 0; step < 77; ++step) bench.step();
    CHECK_FALSE(perform(bench, tune).first_wrong_step);
}

TEST_CASE("The bench notices a wrong register, a lost envelope and a wrong loop") {
    Tune tune = small_tune();
    tune.steps[50][ay::envelope_shape] = 10;
    tune.steps[51][ay::envelope_shape] = 10;
    const MusicBench bench{pack_tune(tune).data};
    std::size_t wrong_step = 51;
    SECTION("register") {
        tune.steps[51][ay::noise_period] ^= 1;
    }
    SECTION("envelope") {
        tune.steps[51][ay::envelope_shape] = shape_kept;
    }
    SECTION("loop") {
        tune.loop_step = 51;
        wrong_step = tune.steps.size();
    }
    CHECK(perform(bench, tune).first_wrong_step == wrong_step);
}

TEST_CASE("The bench notices an AY that is not made inactive") {
    Bytes code = MusicBench::code();
    const Bytes select_then_inactive{0xed, 0x79, 0xed, 0x49};  // out (c),a and out (c),c
    const auto found =
        std::search(code.begin(), code.end(), select_then_inactive.begin(), select_then_inactive.end());
    REQUIRE(found != code.end());
    found[2] = found[3] = 0;

    const Tune tune = small_tune();
    CHECK_THROWS_WITH(perform(MusicBench{pack_tune(tune).data, code}, tune), "the AY was not made inactive");
}

}  // namespace
}  // namespace tribeam::test
