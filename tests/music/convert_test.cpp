#include "scene/music/convert.hpp"

#include <catch2/catch.hpp>

namespace tribeam::test {
namespace {

// The period that a register, or a pair, has on the CPC.
int converted_period(int ay_register, int period, std::int64_t clock_hz, std::uint8_t shape = shape_kept) {
    TuneStep step{};
    step[ay_register] = period & 0xff;
    step[ay_register + 1] = period >> 8;
    step[ay::envelope_shape] = shape;
    return period_at(convert_for_cpc({.steps = {step}}, {.clock_hz = clock_hz}).steps.at(0), ay_register);
}

// R0 counts the steps.
Tune counting_tune(std::size_t steps, std::size_t loop_step) {
    Tune tune{.steps = std::vector<TuneStep>(steps), .loop_step = loop_step};
    for (std::size_t i = 0; i < steps; ++i) {
        tune.steps[i][0] = i;
        tune.steps[i][ay::envelope_shape] = shape_kept;
    }
    return tune;
}

std::vector<int> column_of(const Tune& tune, int ay_register) {
    std::vector<int> values;
    for (const TuneStep& step : tune.steps) values.push_back(step[ay_register]);
    return values;
}

TEST_CASE("A tune for the CPC is not changed") {
    Tune tune = counting_tune(200, 31);
    tune.steps[5] = ay::sound_bits;
    tune.steps[6][ay::envelope_shape] = 8;
    tune.steps[6][ay::envelope_period] = 1;
    CHECK(convert_for_cpc(tune, {}) == tune);
}

TEST_CASE("440 Hz stays 440 Hz on every channel, from the Atari ST's clock and the Spectrum's") {
    const int fine = GENERATE(0, 2, 4);
    CHECK(converted_period(fine, 284, 2'000'000) == 142);
    CHECK(converted_period(fine, 252, 1'773'400) == 142);
}

TEST_CASE("A tone too low for the CPC goes up an octave, and one too high stays the highest") {
    CHECK(converted_period(0, 2047, 500'000) == 4094);
    CHECK(converted_period(0, 2048, 500'000) == 2048);
    CHECK(converted_period(0, 1, 4'000'000) == 1);
    CHECK(converted_period(0, 0, 2'000'000) == 0);
}

TEST_CASE("Noise keeps its pitch as far as five bits allow") {
    CHECK(converted_period(ay::noise_period, 20, 2'000'000) == 10);
    CHECK(converted_period(ay::noise_period, 1, 2'000'000) == 1);
    CHECK(converted_period(ay::noise_period, 20, 500'000) == 31);
}

TEST_CASE("An envelope keeps its length as far as 16 bits allow") {
    CHECK(converted_period(ay::envelope_period, 5000, 2'000'000, 0) == 2500);
    CHECK(converted_period(ay::envelope_period, 15, 2'000'000, 0) == 8);
    CHECK(converted_period(ay::envelope_period, 50'000, 500'000, 0) == 0xffff);
}

TEST_CASE("A buzzer that would be over a quarter tone out goes down an octave") {
    const std::uint8_t shape = GENERATE(8, 10, 12, 14);
    CHECK(converted_period(ay::envelope_period, 16, 2'000'000, shape) == 8);
    CHECK(converted_period(ay::envelope_period, 33, 2'000'000, shape) == 33);
    CHECK(converted_period(ay::envelope_period, 35, 2'000'000, shape) == 18);
}

TEST_CASE("A faster tune loses steps but no stroke of its envelope") {
    Tune tune = counting_tune(8, 4);
    tune.steps[1][ay::envelope_shape] = 9;
    tune.steps[7][ay::envelope_shape] = 4;
    const Tune converted = convert_for_cpc(tune, {.steps_per_second = 100});
    CHECK(column_of(converted, 0) == std::vector{0, 2, 4, 6});
    CHECK(column_of(converted, ay::envelope_shape) == std::vector{0xff, 9, 0xff, 4});
    CHECK(converted.loop_step == 2);
}

TEST_CASE("A slower tune holds its steps, and strikes its envelope once") {
    Tune tune = counting_tune(2, 1);
    tune.steps[1][ay::envelope_shape] = 9;
    const Tune converted = convert_for_cpc(tune, {.steps_per_second = 25});
    CHECK(column_of(converted, 0) == std::vector{0, 0, 1, 1});
    CHECK(column_of(converted, ay::envelope_shape) == std::vector{0xff, 0xff, 9, 0xff});
    CHECK(converted.loop_step == 2);
}

TEST_CASE("A tune keeps its length at any rate, and is never left without a step") {
    CHECK(convert_for_cpc(counting_tune(180, 0), {.steps_per_second = 60}).steps.size() == 150);
    CHECK(convert_for_cpc(counting_tune(1, 0), {.steps_per_second = 300}).steps.size() == 1);
}

}  // namespace
}  // namespace tribeam::test
