#include "debugger/debugged.hpp"

namespace tribeam::test {
namespace {

TEST_CASE("Expressions follow C, and parentheses round an address read memory") {
    Debugged demo{calls_and_writes};
    REQUIRE(demo.run_until("bumped if hits == 2"));
    const auto [text, value] = GENERATE(table<std::string, int>({{"1 + 2 * 3", 7},
                                                                 {"(1 + 2) * 3", 9},
                                                                 {"7 - 2 - 1", 4},
                                                                 {"1 << 2 + 1", 8},
                                                                 {"6 & 3 == 3", 0},
                                                                 {"-7 / 2", -3},
                                                                 {"!0 + ~0", 0},
                                                                 {"0 || 2 && 3", 1},
                                                                 {"b > 2 ? 10 : 20", 20},
                                                                 {"&10 + #10 + $10 + 0x10 + 10h + %10", 82},
                                                                 {"&FF & &0F", 15},
                                                                 {"'A'", 65},
                                                                 {"5 / c", 0},
                                                                 {"B", 2},
                                                                 {"(hl) + (SCORE) + (score + 0)", 6},
                                                                 {"(0x8000)", 0x31},
                                                                 {"(b + 1) * 2", 6},
                                                                 {"word(sp) - middle", 0},
                                                                 {"r1 + mode", 41}}));
    CAPTURE(text);
    CHECK(demo.value(text) == value);
}

TEST_CASE("Ranges, CRTC writes, source lines and tests stop where they say") {
    const auto [condition, there] = GENERATE(table<std::string, std::string>(
        {{"back if b == 1", "pc == back && (score) == 3"},
         {"inner IF hits == 4", "pc == inner && (score) == 3"},
         {"bump if hits == 2 && b == 2", "(score) == 1"},
         {"write:score if (score) == 2", "pc == bumped && b == 2"},
         {"write:0x9005-0x9009", "de == #9006"},
         {"read:start+3-start+4 if pc == block", "hl == start + 4"},
         {"crtc:12", "pc == done"},
         {"crtc:12=0x20", "pc == done && r12 == #20"},
         {"demo.asm:11", "pc == doubled"},
         {"if (score) == 5", "pc == bumped"},
         {"done if line == 7 && us > 20", "line == 7 && us > 20 && us < 24"}}));
    CAPTURE(condition);
    Debugged demo{calls_and_writes};
    REQUIRE(demo.run_until(condition));
    CHECK(demo.value(there));
}

TEST_CASE("A condition that never holds does not stop") {
    const std::string condition =
        GENERATE("crtc:13", "crtc:12=0x30", "write:0x9014-0x9fff", "back if b == 4", "inner if hits == 6");
    CAPTURE(condition);
    CHECK_FALSE(Debugged{calls_and_writes}.run_until(condition));
}

TEST_CASE("A breakpoint whose label is missing for one build comes back with it") {
    Debugged first{calls_and_writes};
    add_breakpoint(first.controls.debugger(), "bump");
    Debugged without{"start: jr start\n"};
    restore_breakpoints(without.controls.debugger(), users_breakpoints(first.controls.debugger()),
                        without.controls.tell);
    CHECK_THAT(without.told, Catch::Contains("no symbol bump"));
    without.press("F5");
    CHECK(without.controls.speed == Speed::real);

    Debugged again{" nop\n" + calls_and_writes};
    restore_breakpoints(again.controls.debugger(), users_breakpoints(without.controls.debugger()),
                        again.controls.tell);
    again.press("F5");
    CHECK(again.label() == "bump");
}

TEST_CASE("Going back takes hits off again") {
    Debugged demo{calls_and_writes};
    add_breakpoint(demo.controls.debugger(), "bump if hits == 2");
    for (int turn = 0; turn < 2; ++turn) {
        demo.press("F5");
        REQUIRE(demo.value("pc == bump && (score) == 1"));
        for (int step = 0; step < 12; ++step) demo.press("Shift+F5");
    }
}

TEST_CASE("A bad condition is refused with the place and the cause") {
    const auto [condition, cause] = GENERATE(
        table<std::string, std::string>({{"back if b = 1", "column 11: write == to compare"},
                                         {"back if (b == 1", "a ) is missing"},
                                         {"back if", "a value is missing"},
                                         {"back if scor > 1", "column 9: scor is no register or symbol"},
                                         {"back if b / 0", "divides by zero"},
                                         {"write:9-3", "ends before it starts"},
                                         {"crtc:32", "from 0 to 31"},
                                         {"crtc:1=256", "from 0 to 255"},
                                         {"demo.asm:99", "no code for demo.asm from line 99"},
                                         {"back if " + std::string(200, '('), "nested too deeply"},
                                         {std::string(2000, 'a'), "at most 1000"}}));
    CHECK_THROWS_WITH(Debugged{calls_and_writes}.run_until(condition),
                      Catch::StartsWith("breakpoint: ") && Catch::Contains(cause));
}

}  // namespace
}  // namespace tribeam::test
