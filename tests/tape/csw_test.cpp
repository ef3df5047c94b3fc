#include <catch2/catch.hpp>

#include "images.hpp"

// The headers are those of Ramsoft's CSW specification.
namespace tribeam::test {
namespace {

using namespace std::chrono_literals;

Fields csw_start(int major) {
    return Fields{}.text("Compressed Square Wave\x1a").number(1, major).number(1, major == 1 ? 1 : 0);
}

Bytes csw_2(int rate, int compression, int flags, const Bytes& data, const Bytes& extension = {}) {
    Fields header = csw_start(2).number(4, rate).number(4, 0).number(1, compression).number(1, flags);
    return header.number(1, extension.size()).text("Sixteen letters.").bytes(extension).bytes(data);
}

// 1, 255 and 65,536 samples.
const Bytes three_pulses{1, 255, 0, 0, 0, 1, 0};

}  // namespace

TEST_CASE("a CSW gives each pulse's samples in a byte, or in four bytes after a 0") {
    const Bytes file =
        GENERATE(Bytes{csw_start(1).words({50'000}).bytes({1, 0, 0, 0, 0}).bytes(three_pulses)},
                 csw_2(50'000, 1, 0, three_pulses), csw_2(50'000, 2, 0, deflated(three_pulses)),
                 csw_2(50'000, 1, 0, three_pulses, {9, 9, 9}));
    CHECK(levels_of(file) == Levels{-20, 5100, -1'310'720});
    CHECK(tape_of(file)->format == "CSW");
}

TEST_CASE("bit 0 of a CSW's flags is its first level") {
    CHECK(levels_of(csw_2(50'000, 1, 1, {1, 2})) == Levels{20, -40});
    CHECK(levels_of(csw_2(50'000, 1, 2, {1, 2})) == Levels{-20, 40});
}

TEST_CASE("a CSW's samples do not drift, though none is a whole number of microseconds") {
    CHECK(tape_of(csw_2(44'100, 1, 0, Bytes(44'100, 11)))->length() == 11s);
}

TEST_CASE("a damaged CSW is refused with the place and the cause") {
    CHECK(refusal_of(csw_start(3)) == "t: CSW version 3 is not known");
    CHECK(refusal_of(csw_start(2)) == "t, byte 25: cut short: the CSW header needs 4 bytes, and 0 are left");
    CHECK(refusal_of(csw_2(0, 1, 0, {1})) == "t, byte 52: the sample rate is 0");
    CHECK(refusal_of(csw_2(44'100, 3, 0, {1})) == "t, byte 52: CSW compression 3 is not known");
    CHECK(refusal_of(csw_2(44'100, 1, 0, {})) == "t: nothing is recorded on this tape");
    CHECK(refusal_of(csw_2(44'100, 1, 0, {1, 0, 1})) ==
          "t, byte 52: cut short: the pulses that start here end inside a length");
    Bytes packed = deflated(three_pulses);
    packed.pop_back();
    CHECK(refusal_of(csw_2(44'100, 2, 0, packed)) ==
          "t, byte 52: the compressed pulses are damaged or cut short");
}

TEST_CASE("a small CSW that would play or unpack beyond the limits is refused") {
    CHECK(refusal_of(csw_2(1, 1, 0, {0, 0xff, 0xff, 0xff, 0xff})) ==
          "t: the tape plays for more than 3 hours");
    CHECK(refusal_of(csw_2(44'100, 2, 0, deflated(Bytes(40'000'001, 1)))) ==
          "t: the tape has more than 40 million pulses and bytes to play, or never ends");
}

}  // namespace tribeam::test
