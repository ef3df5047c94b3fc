// Z80 programs on the real tribeam, heard through --audio.

#include <catch2/catch.hpp>
#include <cmath>
#include <nlohmann/json.hpp>

#include "board/small_program.hpp"
#include "chip.hpp"
#include "listening.hpp"
#include "process/process.hpp"

namespace tribeam::test {
namespace {

// The data is on the PPI's port A. Bits 7 and 6 of port C say what the sound chip does with it.
constexpr int sound_data = 0xf400;
constexpr int sound_function = 0xf600;
constexpr int write_register = 0x80;

Code setting(std::initializer_list<RegisterWrite> writes) {
    Code code;
    for (const auto& [index, value] : writes) code.sound(index, value);
    return code;
}

// All three sources, and a channel that the Z80 keeps changing.
Code busy_tune() {
    Code code = setting({{0, 77}, {6, 9}, {7, 0x2e}, {8, 16}, {9, 12}, {11, 200}, {13, 14}, {10, 0}});
    const int loop = code.here();
    for (const int amplitude : {15, 3, 11})
        code.out(sound_data, amplitude).out(sound_function, write_register).out(sound_function, 0).wait(1000);
    return code.jp(loop);
}

class Studio {
public:
    explicit Studio(Code code) { write_file(folder_ / "a.bin", code.halt().assembled()); }

    Recording record(const Words& options = {"--fields", "25", "--engine", "model"}) {
        return record_from({"a.bin", "--load", "0x8000"}, options);
    }

    Recording record_from(const Words& input, const Words& options) {
        succeed(folder_, Words{"run"} + input + Words{"--headless", "--audio", "a.wav"} + options);
        return read_recording(folder_ / "a.wav");
    }

    [[nodiscard]] std::string file(const char* name) const { return contents_of(folder_ / name); }

private:
    ScratchFolder folder_;
};

// Once the amplifier's capacitor has settled.
std::span<const double> settled(const Signal& signal) {
    return between(signal, 0.25, 0.49);
}

}  // namespace

TEST_CASE("a program's tone is heard at 62,500 Hz over its period (3.1)") {
    const int period = GENERATE(7, 142, 0x777);
    Studio studio{setting({{0, period & 0xff}, {1, period >> 8}, {7, tone_a_only}, {8, 15}})};
    CHECK(pitch_of(settled(studio.record().left)) == Approx(62'500.0 / period).epsilon(1e-4));
}

TEST_CASE("a program's envelope is heard at 3906.25 Hz over its period, and a triangle at half that (3.5)") {
    const auto [shape, period, hertz] = GENERATE(
        table<int, int, double>({{8, 10, 3906.25 / 10}, {12, 100, 3906.25 / 100}, {10, 10, 3906.25 / 20}}));
    Studio studio{setting({{7, all_off}, {8, 16}, {11, period}, {12, 0}, {13, shape}})};
    CHECK(pitch_of(settled(studio.record().left)) == Approx(hertz).epsilon(1e-4));
}

TEST_CASE("a program's channel A is heard on the left, C on the right and B in both") {
    Studio studio{setting({{0, 125}, {2, 100}, {4, 80}, {7, 0x38}, {8, 15}, {9, 15}, {10, 15}})};
    const auto [left, right] = studio.record();
    const double a = strength_at(settled(left), 500);
    CHECK(a > 0.25);
    CHECK(strength_at(settled(right), 500) < a / 1000);
    CHECK(strength_at(settled(right), 781.25) == Approx(a).epsilon(0.01));
    CHECK(strength_at(settled(left), 781.25) < a / 1000);
    for (const Signal* side : {&left, &right})
        CHECK(strength_at(settled(*side), 625) == Approx(a * 10 / 22).epsilon(0.01));
}

TEST_CASE("a program plays a sample through an amplitude register, while it holds the write") {
    Code code = setting({{7, all_off}, {8, 0}}).out(sound_function, write_register);
    const int loop = code.here();
    // The amplitudes nearest to a sine, 53 microseconds apart.
    for (const int amplitude : {12, 14, 15, 15, 15, 14, 12, 10, 6, 0, 6})
        code.out(sound_data, amplitude).wait(44);
    code.out(sound_data, 10).wait(41).jp(loop);
    constexpr double hertz = 1e6 / (12 * 53);

    const Signal heard = Studio{code}.record().left;
    CHECK(pitch_of(settled(heard)) == Approx(hertz).epsilon(1e-4));
    CHECK(strength_at(settled(heard), hertz) > 0.2);
    // A square wave's third harmonic would be a third as strong.
    CHECK(strength_at(settled(heard), 3 * hertz) < 0.2 / 10);
}

TEST_CASE("a sound starts at the microsecond of the Z80's write") {
    const auto start_after = [](int wait) {
        Code code = setting({{7, all_off}, {8, 0}}).out(sound_data, 15).wait(wait);
        const Signal heard = Studio{code.out(sound_function, write_register)}.record().left;
        const double half = peak_of(heard) / 2;
        return std::ranges::find_if(heard, [&](double value) { return value > half; }) - heard.begin();
    };
    // 48 frames take a millisecond. The write comes in the last of the program's 126 other microseconds.
    CHECK(start_after(10'000 - 126) == Approx(480).margin(1));
    CHECK(start_after(300'000 - 126) == Approx(14'400).margin(1));
}

TEST_CASE("a run's recording is as long as its CPC time, also when its fields are not of the usual length") {
    const int rows = GENERATE(39, 36);
    const std::string fields = GENERATE("1", "37");
    Studio studio{Code{}.crtc(4, rows - 1)};
    const Recording recording =
        studio.record({"--fields", fields, "--engine", "model", "--report", "a.json"});
    const double microseconds = nlohmann::json::parse(studio.file("a.json"))["simulated_us"];
    CHECK(std::ssize(recording.left) == std::lround(microseconds * 0.048));
    CHECK(peak_of(recording.left) == 0);
}

TEST_CASE("both engines give the same samples") {
    Studio studio{busy_tune()};
    const Recording cosim = studio.record({"--fields", "20", "--engine", "cosim"});
    const Recording model = studio.record({"--fields", "20", "--engine", "model"});
    CHECK(std::min(peak_of(cosim.left), peak_of(cosim.right)) > 0.2);
    CHECK((cosim.left == model.left));
    CHECK((cosim.right == model.right));
}

TEST_CASE("a tune that is resumed from a snapshot goes on as the unbroken one") {
    Studio studio{busy_tune()};
    const Signal unbroken = studio.record({"--fields", "150", "--engine", "model"}).left;
    // 125 fields take 2.496 seconds, which is a whole number of the recording's frames.
    studio.record({"--fields", "125", "--engine", "model", "--save", "a.sna"});
    const Signal resumed = studio.record_from({"a.sna"}, {"--fields", "25", "--engine", "model"}).left;
    // The amplifier is no part of the CPC, so its capacitor has to settle again.
    Signal difference = resumed;
    for (std::size_t n = 0; n < difference.size(); ++n) difference[n] -= unbroken.at(119'808 + n);
    CHECK(peak_of(settled(difference)) < peak_of(settled(resumed)) / 1000);
}

}  // namespace tribeam::test
