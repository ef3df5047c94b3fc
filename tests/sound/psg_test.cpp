#include <algorithm>
#include <array>
#include <catch2/catch.hpp>
#include <cmath>
#include <numeric>
#include <random>
#include <set>
#include <string_view>

#include "chip.hpp"

// Sections are those of the AY-3-8910/8912 Data Manual. The clock is 1 MHz.
namespace tribeam::test {
namespace {

using namespace std::chrono_literals;

// The manual's figure 7, with a character for each ramp: down, up, low or high.
constexpr std::array<std::string_view, 16> figure_7{"d____", "d____", "d____", "d____", "u____", "u____",
                                                    "u____", "u____", "ddddd", "d____", "dudud", "d^^^^",
                                                    "uuuuu", "u^^^^", "ududu", "u____"};

int amplitude_in(char ramp, int step) {
    switch (ramp) {
    case 'd': return 15 - step;
    case 'u': return step;
    case '^': return 15;
    default: return 0;
    }
}

StereoLevel steady(int a, int b, int c) {
    return SoundChip{{7, all_off}, {8, a}, {9, b}, {10, c}}.hear(sample_period).at(0);
}

// Short periods are the likely ones, so that every counter turns over often.
RegisterWrite random_write(std::mt19937& random) {
    return {static_cast<int>(random() % 14), static_cast<int>(random() % 256 >> random() % 9)};
}

}  // namespace

TEST_CASE("a tone is a square wave of 16 microseconds for each unit of its period (3.1)") {
    const int channel = GENERATE(0, 1, 2);
    const int period = GENERATE(1, 2, 142, 255, 256, 4095);
    CAPTURE(channel, period);
    SoundChip chip{
        {2 * channel, period & 0xff}, {2 * channel + 1, period >> 8}, {7, 0x38}, {8 + channel, 15}};
    for (const int amplitude : {0, 15, 0, 15}) {
        CHECK(chip.amplitudes()[channel] == amplitude);
        chip.pass(8 * period - 1);
        CHECK(chip.amplitudes()[channel] == amplitude);
        chip.pass(1);
    }
}

TEST_CASE("a tone, noise or envelope period of 0 acts as the lowest, which is 1") {
    const auto sound = [source = GENERATE(0, 6, 11)](int period) {
        const int mixer = source == 0 ? tone_a_only : source == 6 ? noise_a_only : all_off;
        return SoundChip{{source, period}, {7, mixer}, {8, source == 11 ? 16 : 15}, {13, 10}}.hear(5ms);
    };
    CHECK(sound(0) == sound(1));
    CHECK(sound(1) != sound(2));
}

TEST_CASE("a new tone period acts on the half wave under way") {
    SoundChip chip{{0, 100}, {7, tone_a_only}, {8, 15}};
    chip.pass(8 * 50);
    const auto [period, steps_left] = GENERATE(table<int, int>({{200, 150}, {100, 50}, {51, 1}, {10, 1}}));
    chip.set(0, period);
    chip.pass(8 * steps_left - 1);
    CHECK(chip.a() == 0);
    chip.pass(1);
    CHECK(chip.a() == 15);
}

TEST_CASE("noise takes a new bit every 16 microseconds for each unit of its period (3.2)") {
    const int period = GENERATE(1, 5, 31);
    const auto heard = SoundChip{{6, period}, {7, noise_a_only}, {8, 15}}.hear(100ms);
    std::size_t common_step = 0;
    for (std::size_t n = 1; n < heard.size(); ++n) {
        if (heard[n] != heard[n - 1]) common_step = std::gcd(common_step, n);
    }
    CHECK(common_step * sample_period == period * 16us);
}

TEST_CASE("noise is the sequence of 17 bits with taps at 17 and 14, and goes through all its values") {
    constexpr std::size_t length = 131'071;
    SoundChip chip{{6, 1}, {7, noise_a_only}, {8, 15}};
    std::vector<bool> low;
    while (low.size() < length + 17) {
        chip.pass(16);
        low.push_back(chip.a() == 0);
    }
    std::size_t wrong = 0;
    for (std::size_t n = 17; n < low.size(); ++n) wrong += low[n] != (low[n - 17] != low[n - 14]);
    CHECK(wrong == 0);
    CHECK(std::count(low.begin(), low.begin() + length, true) == 65'536);
}

TEST_CASE("each of the 16 envelope shapes follows figure 7, at 256 microseconds a ramp for each unit (3.5)") {
    const int shape = GENERATE(range(0, 16));
    const int period = GENERATE(1, 3, 0x1234, 0xffff);
    CAPTURE(shape, period);
    SoundChip chip{{7, all_off}, {8, 16}, {11, period & 0xff}, {12, period >> 8}, {13, shape}};
    std::vector<int> expected, first, last;
    for (const char ramp : figure_7[shape]) {
        for (int step = 0; step < 16; ++step) {
            expected.push_back(amplitude_in(ramp, step));
            first.push_back(chip.a());
            chip.pass(16 * period - 1);
            last.push_back(chip.a());
            chip.pass(1);
        }
    }
    CHECK(first == expected);
    CHECK(last == expected);
}

TEST_CASE("writing the envelope's shape starts it again, even with the same value") {
    SoundChip chip{{7, all_off}, {8, 16}, {11, 10}, {13, 0}};
    const auto first_note = chip.hear(3ms);
    // In its first step, in the second half of a later one, and when it has ended.
    const int wait = GENERATE(40, 920, 10'000);
    chip.set(13, 0);
    chip.pass(wait);
    chip.set(13, 0);
    CHECK(chip.hear(3ms) == first_note);
}

TEST_CASE("no other register starts the envelope again") {
    SoundChip chip{{7, all_off}, {8, 16}, {11, 10}, {13, 0}};
    chip.pass(5 * 160);
    for (int index = 0; index < 256; ++index) {
        if (index != 13) chip.set(index, chip.state().r[index % 16]);
    }
    CHECK(chip.a() == 10);
}

TEST_CASE("a channel follows the envelope, and not its own amplitude, when bit 4 is set (3.4)") {
    SoundChip chip{{7, all_off}, {8, 0x13}, {9, 0x03}, {10, 0x1f}, {11, 1}, {13, 13}};
    chip.pass(9 * 16);
    CHECK(chip.amplitudes() == Amplitudes{9, 3, 9});
}

TEST_CASE("a channel is high when both its tone and the noise are high or off (3.3)") {
    const int mixer = GENERATE(range(0, 64));
    CAPTURE(mixer);
    const auto chip_with = [](int enable) {
        return SoundChip{{0, 3}, {2, 5}, {4, 7}, {6, 1}, {7, enable}, {8, 15}, {9, 15}, {10, 15}};
    };
    std::array chips{chip_with(mixer), chip_with(0x38), chip_with(0x07)};
    const auto& [mixed, tones, noises] = chips;
    int wrong = 0;
    for (int step = 0; step < 500; ++step) {
        for (int channel = 0; channel < 3; ++channel) {
            const bool tone = (mixer >> channel & 1) != 0 || tones.amplitudes()[channel] != 0;
            const bool noise = (mixer >> channel & 8) != 0 || noises.amplitudes()[channel] != 0;
            wrong += mixed.amplitudes()[channel] != (tone && noise ? 15 : 0);
        }
        for (SoundChip& chip : chips) chip.pass(8);
    }
    CHECK(wrong == 0);
}

TEST_CASE("the sound chip's unused register bits read back as 0") {
    constexpr std::array bits{8, 4, 8, 4, 8, 4, 5, 8, 5, 5, 5, 8, 8, 4, 8, 8};
    SoundChip chip;
    for (int index = 0; index < 16; ++index) {
        CAPTURE(index);
        chip.set(index, 0xff);
        CHECK(chip.read(0xff) == (1 << bits[index]) - 1);
    }
}

TEST_CASE("a register number above 15 deselects the sound chip") {
    SoundChip chip{{2, 0x55}};
    const auto before = chip.state().r;
    chip.set(GENERATE(0x12, 0x1e, 0x82), 0x33);
    CHECK(chip.state().r == before);
    CHECK(chip.read(0) == 0xff);
    CHECK_FALSE(chip.port_selected());
}

TEST_CASE(
    "the sound chip's ports read as their pins, and keep what was written while they are inputs (3.6)") {
    SoundChip chip{{7, 0}, {14, 0x5a}, {15, 0x3c}};
    const auto read = [&](std::uint8_t index) {
        chip.select(index);
        return int{chip.read(0xf0)};
    };
    CHECK(read(14) == 0xf0);
    CHECK(read(15) == 0xff);
    chip.set(7, 0x40);
    CHECK(read(14) == 0x50);
    CHECK(read(15) == 0xff);
    chip.set(7, 0x80);
    CHECK(read(14) == 0xf0);
    CHECK(read(15) == 0x3c);
}

TEST_CASE("A is on the left, C on the right, and B in both through 22K against their 10K") {
    const StereoLevel a = steady(15, 0, 0);
    const StereoLevel b = steady(0, 15, 0);
    CHECK(a.right == 0);
    CHECK(steady(0, 0, 15) == StereoLevel{0, a.left});
    CHECK(b.left == b.right);
    CHECK(b.left == Approx(a.left * 10.0 / 22).margin(1));
    CHECK(steady(15, 15, 15) == StereoLevel{StereoLevel::full, StereoLevel::full});
}

TEST_CASE("amplitude 0 is silent, and the others rise in logarithmic steps (3.7)") {
    CHECK(steady(0, 0, 0) == StereoLevel{});
    for (int amplitude = 2; amplitude < 16; ++amplitude) {
        CAPTURE(amplitude);
        const double ratio = 1.0 * steady(amplitude, 0, 0).left / steady(amplitude - 1, 0, 0).left;
        CHECK(20 * std::log10(ratio) == Approx(3).margin(1.5));
    }
}

TEST_CASE("an amplitude that is written between two samples counts for its share of one") {
    const int early = GENERATE(range(0, 8));
    SoundChip chip{{7, all_off}, {8, 15}};
    CHECK(chip.hear(Microseconds{early}).empty());
    chip.set(8, 9);
    const auto heard = chip.hear(Microseconds{16 - early});
    REQUIRE(heard.size() == 2);
    CHECK(heard[0].left == (early * steady(15, 0, 0).left + (8 - early) * steady(9, 0, 0).left) / 8);
    CHECK(heard[1] == steady(9, 0, 0));
}

TEST_CASE("the sound and the state are the same however time is cut, and with no listener") {
    std::mt19937 random{Catch::rngSeed()};
    SoundChip whole, sliced, unheard;
    for (int round = 0; round < 3000; ++round) {
        const auto [index, value] = random_write(random);
        for (SoundChip* chip : {&whole, &sliced, &unheard}) chip->set(index, value);
        const Microseconds time{random() % 4096 >> random() % 12};

        std::vector<StereoLevel> pieces;
        for (Microseconds left = time; left > 0us;) {
            const Microseconds slice = std::min(left, Microseconds{random() % 30});
            sliced.run(slice, &pieces);
            left -= slice;
        }
        unheard.run(time, nullptr);
        CAPTURE(round);
        REQUIRE((whole.hear(time) == pieces));
        REQUIRE(sliced.state() == whole.state());
        REQUIRE(unheard.state() == whole.state());
    }
}

TEST_CASE("with no listener the chip jumps over more than the noise's whole sequence") {
    SoundChip heard{{0, 77}, {6, 1}, {11, 3}, {13, 14}};
    SoundChip unheard = heard;
    heard.hear(2'500'003us);
    unheard.pass(2'500'003);
    CHECK(unheard.state() == heard.state());
}

TEST_CASE("a snapshot with only the registers plays its tone and noise, and no envelope that has ended") {
    PsgState state;
    state.r = {50, 0xf0, 0, 0, 0, 0, 1, 0x2e, 0xef, 0xef, 0x10, 0, 1, 0xf9};
    Psg chip{state};
    std::array<std::set<int>, 3> seen;
    for (int step = 0; step < 200; ++step) {
        for (int channel = 0; channel < 3; ++channel) seen[channel].insert(chip.amplitudes()[channel]);
        chip.run(sample_period, nullptr);
    }
    CHECK(seen[0] == std::set{0, 15});
    CHECK(seen[1] == std::set{0, 15});
    CHECK(seen[2] == std::set{0});
}

}  // namespace tribeam::test
