#include <catch2/catch.hpp>

#include "base/input_error.hpp"
#include "chips/typist.hpp"

using namespace tribeam;

namespace {

// Keys as 8 * line + bit, the CPC's own numbers.
using Keys = std::vector<int>;

Keys scan_all(Keyboard& keyboard) {
    Keys down;
    for (int line = 0; line < KeyMatrix::lines; ++line) {
        const int bits = keyboard.scan(line);
        for (int bit = 0; bit < 8; ++bit) {
            if ((bits >> bit & 1) == 0) down.push_back(8 * line + bit);
        }
    }
    return down;
}

// What a program sees that waits for each press and release.
std::vector<Keys> strokes_of(std::string_view script) {
    Typist typist{script};
    std::vector<Keys> strokes;
    Keys before;
    for (int scan = 0; scan < 200; ++scan) {
        const Keys now = scan_all(typist);
        if (now != before && !now.empty()) strokes.push_back(now);
        before = now;
    }
    CHECK(typist.keys_left() == 0);
    return strokes;
}

constexpr int shift = 21;

}  // namespace

TEST_CASE("Plain characters are typed with SHIFT where the CPC needs it") {
    CHECK(strokes_of("aA 1!,.") == std::vector<Keys>{{69}, {shift, 69}, {47}, {64}, {shift, 64}, {39}, {31}});
}

TEST_CASE("The same key twice is two presses, and any line end is one RETURN") {
    CHECK(strokes_of("ee\r\n\n") == std::vector<Keys>{{58}, {58}, {18}, {18}});
}

TEST_CASE("Keys in braces are named in any case, joined by + and repeated by *") {
    CHECK(strokes_of("{RETURN}{shift+Left}{DOWN*3}{UP*0}{DEL}") ==
          std::vector<Keys>{{18}, {8, shift}, {2}, {2}, {2}, {79}});
}

TEST_CASE("A key waits for the program to scan its line") {
    Typist typist{"{SPACE}"};
    for (int scan = 0; scan < 100; ++scan) REQUIRE(typist.scan(8) == 0xff);
    CHECK(typist.keys_left() == 1);
    CHECK(typist.scan(5) == 0x7f);
    CHECK(typist.keys_left() == 0);
}

TEST_CASE("A bad script is refused with the place and the cause") {
    const auto [script, message] = GENERATE(table<std::string, std::string>({
        {"ab{RETRUN}", "--type, character 3: the CPC has no key named 'RETRUN'"},
        {"{UP", "--type, character 1: this { is never closed"},
        {"{UP*many}", "--type, character 1: after * comes a count from 0 to 9999"},
        {"{SHIFT+}", "--type, character 1: the CPC has no key named ''"},
        {"a~", "--type, character 2: the CPC has no key for it"},
    }));
    CHECK_THROWS_WITH(Typist{script}, message);
}
