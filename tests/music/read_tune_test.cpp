#include "scene/music/read_tune.hpp"

#include <catch2/catch.hpp>

#include "base/files.hpp"
#include "support/test_files.hpp"

namespace tribeam::test {
namespace {

using namespace std::string_literals;
using Catch::Matchers::Contains;

// Three steps for the Atari ST's clock, and the same for the CPC's.
const std::vector<TuneStep> atari_steps{
    {0x1c, 1, 0x38, 2, 0x70, 4, 20, 0xf8, 15, 14, 16, 0x40, 0, 10},
    {0x1e, 1, 0x38, 2, 0x70, 4, 20, 0xf1, 13, 12, 16, 0x40, 0, 0xff},
    {0x20, 1, 0x3a, 2, 0x72, 4, 22, 0xff, 11, 10, 9, 0x42, 0, 10},
};
const std::vector<TuneStep> cpc_steps{
    {0x8e, 0, 0x1c, 1, 0x38, 2, 10, 0x38, 15, 14, 16, 0x20, 0, 10},
    {0x8f, 0, 0x1c, 1, 0x38, 2, 10, 0x31, 13, 12, 16, 0x20, 0, 0xff},
    {0x90, 0, 0x1d, 1, 0x39, 2, 11, 0x3f, 11, 10, 9, 0x21, 0, 10},
};

std::string big_endian(std::size_t value, int bytes) {
    std::string text;
    while (bytes-- > 0) text += static_cast<char>(value >> 8 * bytes);
    return text;
}

std::string register_bytes(const std::vector<TuneStep>& steps, std::size_t registers,
                           bool interleaved = true) {
    std::string text(steps.size() * registers, '\0');
    for (std::size_t i = 0; i < steps.size(); ++i) {
        for (std::size_t r = 0; r < ay::registers; ++r) {
            text[interleaved ? r * steps.size() + i : i * registers + r] = static_cast<char>(steps[i][r]);
        }
    }
    return text;
}

struct LaterYm {
    std::string mark = "YM6!";
    std::vector<TuneStep> steps = atari_steps;
    bool interleaved = true;
    std::size_t clock_hz = 2'000'000;
    std::size_t rate = 50;
    std::size_t loop_step = 1;

    // It has two bytes of extra header, and a drum.
    [[nodiscard]] std::string text() const {
        return mark + "LeOnArD!" + big_endian(steps.size(), 4) + big_endian(interleaved ? 1 : 0, 4) +
               big_endian(1, 2) + big_endian(clock_hz, 4) + big_endian(rate, 2) + big_endian(loop_step, 4) +
               big_endian(2, 2) + "??" + big_endian(3, 4) + "\1\0\2Title\0\0Comment\0"s +
               register_bytes(steps, 16, interleaved) + "End!";
    }
};

struct TuneFiles {
    ScratchFolder folder;
    std::vector<std::string> warnings;

    Tune read(const std::string& contents) {
        return read_tune(folder.write("song.ym", contents),
                         [&](const std::string& line) { warnings.push_back(line); });
    }

    // The first bar of the film's tune, as -lh5- under a level 0 header.
    static std::string packed_bar() {
        const Bytes bytes = read_file(project_file("tests/music/first_bar.ym"), 1000);
        return {bytes.begin(), bytes.end()};
    }
};

TEST_CASE_METHOD(TuneFiles, "YM versions 5 and 6 are read, interleaved or not") {
    const LaterYm file{.mark = GENERATE("YM5!"s, "YM6!"s), .interleaved = GENERATE(true, false)};
    CHECK(read(file.text()) == Tune{cpc_steps, 1});
    CHECK(warnings.empty());
}

TEST_CASE_METHOD(TuneFiles, "YM version 3 is for the Atari ST, and 3b adds a loop") {
    CHECK(read("YM3!" + register_bytes(atari_steps, 14)) == Tune{cpc_steps, 0});
    CHECK(read("YM3b" + register_bytes(atari_steps, 14) + "\2\0\0\0"s) == Tune{cpc_steps, 2});
    CHECK(warnings.empty());
}

TEST_CASE_METHOD(TuneFiles, "YM version 2 has one envelope shape, and its drums are silenced") {
    std::vector<TuneStep> steps = atari_steps;
    steps[0][ay::envelope_shape] = 0;
    steps[1][10] = 0x85;
    steps[1][11] = 1;
    steps[1][12] = 99;
    std::vector<TuneStep> expected = cpc_steps;
    expected[1][10] = 0;
    CHECK(read("YM2!" + register_bytes(steps, 14)).steps == expected);
    CHECK(warnings.size() == 1);
}

TEST_CASE_METHOD(TuneFiles, "A YM file's clock and rate are its own") {
    CHECK(read(LaterYm{.steps = cpc_steps, .clock_hz = 1'000'000}.text()).steps == cpc_steps);
    CHECK(read(LaterYm{.rate = 25}.text()).steps.size() == 6);
}

TEST_CASE_METHOD(TuneFiles, "A loop that starts beyond the end starts at the beginning") {
    CHECK(read(LaterYm{.loop_step = 3}.text()).loop_step == 0);
}

TEST_CASE_METHOD(TuneFiles,
                 "Timer effects give one warning: a SID voice keeps its note and a drum is silent") {
    LaterYm file{.mark = GENERATE("YM5!"s, "YM6!"s)};
    file.steps[0][1] |= 0x10;  // a SID voice on A
    file.steps[0][6] |= 0xe0;
    file.steps[1][3] |= file.mark == "YM5!" ? 0x20 : 0x60;  // a drum on B
    file.steps[1][8] |= 0xe0;
    std::vector<TuneStep> expected = cpc_steps;
    expected[1][9] = 0;
    CHECK(read(file.text()).steps == expected);
    REQUIRE(warnings.size() == 1);
    CHECK_THAT(warnings[0], Contains("song.ym: plays without its digidrums"));
}

TEST_CASE_METHOD(TuneFiles, "A YM file is refused if it is cut anywhere before the end of its sound") {
    const std::string whole = LaterYm{}.text();
    const std::size_t sound_end = whole.size() - 4 - 2 * atari_steps.size();
    for (std::size_t size = 4; size < sound_end; ++size) {
        CHECK_THROWS_WITH(read(whole.substr(0, size)), Contains("song.ym: is cut short"));
    }
    CHECK(read(whole.substr(0, sound_end)).steps == cpc_steps);
    CHECK(warnings.size() == 1);
    CHECK_THROWS_WITH(read("YM3!" + std::string(27, '\0')), Contains("is cut short"));
    CHECK_THROWS_WITH(read("YM3b\0\0"s), Contains("is cut short"));
}

TEST_CASE_METHOD(TuneFiles, "What is no tune for the AY is refused with the file and the cause") {
    const auto [contents, cause] = GENERATE(table<std::string, std::string>({
        {"", "is empty"},
        {"la la la", "is of an unknown kind; the tune must be a YM file"},
        {"MIX1LeOnArD!", "is a YM file of mixed samples"},
        {"YMT2LeOnArD!", "is a YM file for a sample tracker"},
        {"PSID\0\2"s, "is a tune for the Commodore 64's SID chip"},
        {"Vgm \0\1"s, "is a VGM log"},
        {"ZXAYEMUL", "is an AY file"},
        {std::string(12, '`') + "SNDH", "is an SNDH file"},
        {std::string(1080, '\0') + "M.K.", "is a MOD file"},
        {"RIFF....WAVEfmt ", "is a WAV recording"},
        {"YM3!", "has no steps"},
        {LaterYm{.steps = {}}.text(), "has no steps"},
        {LaterYm{.clock_hz = 0}.text(), "gives its chip a clock of 0 Hz"},
        {LaterYm{.rate = 0}.text(), "gives a rate of 0"},
    }));
    CHECK_THROWS_MATCHES(read(contents), InputError,
                         Catch::Predicate<InputError>(
                             [wanted = "song.ym: " + cause](const InputError& error) {
                                 return std::string{error.what()}.find(wanted) != std::string::npos;
                             },
                             cause));
}

TEST_CASE_METHOD(TuneFiles, "A tune may last 30 minutes, and a file may have 8 MB") {
    CHECK(read(LaterYm{.steps = std::vector<TuneStep>(1800), .rate = 1}.text()).steps.size() == 90'000);
    CHECK_THROWS_WITH(read(LaterYm{.steps = std::vector<TuneStep>(1801), .rate = 1}.text()),
                      Contains("30 minutes"));
    CHECK_THROWS_AS(read(LaterYm{}.text() + std::string(8 << 20, '\0')), InputError);
}

TEST_CASE_METHOD(TuneFiles, "A YM file packed with LHA is read, also with rubbish for its header's sizes") {
    std::string packed = packed_bar();
    if (GENERATE(false, true)) packed.replace(0, 9, "xx-lh5-xx");
    const Tune tune = read(packed);
    REQUIRE(tune.steps.size() == 96);
    CHECK(tune.steps.front() == TuneStep{0x6b, 0, 0, 0, 0x5b, 3, 0, 0x3a, 12, 0, 14, 0, 0, shape_kept});
    CHECK(tune.steps.back() == TuneStep{0x60, 0, 0, 0, 0xae, 1, 0, 0x3a, 7, 0, 11, 0, 0, shape_kept});
}

TEST_CASE_METHOD(TuneFiles, "A damaged LHA file is refused") {
    std::string packed = packed_bar();
    CHECK_THROWS_WITH(read(packed.substr(0, 15)),
                      Contains("song.ym: its LHA header is damaged or cut short"));
    CHECK_THROWS_WITH(read(packed.substr(0, 150)), Contains("song.ym: its LHA data is damaged or cut short"));
    packed[200] ^= 1;
    CHECK_THROWS_WITH(read(packed), Contains("its LHA data is damaged"));
}

TEST_CASE_METHOD(TuneFiles, "An LHA file that claims to be huge is refused unopened") {
    CHECK_THROWS_WITH(read(packed_bar().replace(11, 4, "\0\0\0\x40"s)),
                      Contains("unpacks to 1073741824 bytes"));
}

}  // namespace
}  // namespace tribeam::test
