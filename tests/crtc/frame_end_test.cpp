// Last lines, adjusts and start addresses. Numbers in brackets are sections of the CRTC Compendium.

#include "crtc/bench.hpp"

namespace tribeam::crtc_test {
namespace {

TEST_CASE("R0=0 freezes type 0's VSYNC counter (16.4.1.2)") {
    const Chip chip = types({0, 3});
    Bench crtc{chip, {{R3, 0x1e}}};
    crtc.write_at({30, 0, 0}, R0, 0);
    crtc.step(100);
    CHECK(crtc.pins().vsync == (chip.type == 0));
}

TEST_CASE("With R2=0, type 2 spares only the VSYNC that starts with the line (15.4.4)") {
    Bench crtc{types({2})};
    crtc.write_at({4, 0, 10}, R2, 0);
    crtc.write(R3, 6);
    SECTION("written during HSYNC") {
        crtc.write_at({5, 1, 3}, R7, 5);
        CHECK(crtc.state().in_vsync);
        CHECK_FALSE(crtc.pins().vsync);
    }
    SECTION("due at C0=0") {
        crtc.go_to({30, 0, 0});
        CHECK(crtc.pins().vsync);
    }
}

TEST_CASE("On type 0, R9 moved off C9 at C0=R0 steps both C4 and C9 (10.3.1.2, 11.2.2)") {
    const int row = GENERATE(5, 38);
    Bench crtc{types({0}), {{R5, 12}}};
    crtc.write_at({row, 7, 63}, R9, 9);
    CHECK(crtc.position() == Position{row + 1, 8, 0});
}

TEST_CASE("On type 0, R4 changed on a last line makes C9 count on to R5 (11.2.2)") {
    Bench crtc{types({0}), {{R5, 12}}};
    crtc.write_at({38, 7, 20}, R4, 10);
    CHECK(crtc.next_lines(5) == "38.8 38.9 38.10 38.11 0.0");
}

TEST_CASE("On type 0, R9 changed on a last line lengthens the row before the adjust (11.2.2)") {
    Bench crtc{types({0}), {{R5, 2}}};
    crtc.write_at({38, 7, 20}, R9, 9);
    CHECK(crtc.next_lines(5) == "38.8 38.9 39.0 39.1 0.0");
}

TEST_CASE("On type 0, a match broken at C0=1 makes that line the first of an adjust (10.3.1.2)") {
    Bench crtc{types({0})};
    crtc.write_at({38, 7, 1}, R4, 10);
    CHECK(crtc.next_lines(1) == "38.8");
    CHECK(crtc.finish_frame() == 24);
}

TEST_CASE("On type 0, R5 cannot lengthen the adjust after C0=2 of its last line (11.3.1)") {
    const int c0 = GENERATE(2, 3);
    Bench crtc{types({0}), {{R5, 4}}};
    crtc.write_at({39, 3, c0}, R5, 8);
    CHECK(crtc.next_lines(1) == (c0 == 2 ? "39.4" : "0.0"));
}

TEST_CASE("On type 0, R0=0 on a last line enters an adjust that outlasts it (13.2.6)") {
    Bench crtc{types({0}), {{R4, 0}, {R9, 0}}};
    crtc.write_at(frame_start, R0, 0);
    crtc.step(10);
    crtc.out(write_port, 63);
    CHECK(crtc.next_lines(1) == "1.1");
    CHECK(crtc.finish_frame() == 31);
}

TEST_CASE("On type 0, R0 raised from 1 at C0=1 steps C4 within the line (13.7.2)") {
    const int row = GENERATE(5, 38);
    Bench crtc{types({0})};
    crtc.write_at({row, 5, 0}, R0, 1);
    crtc.go_to({row, 7, 1});
    crtc.out(write_port, 63);
    CHECK(crtc.position() == Position{row + 1, 7, 2});
    CHECK(crtc.next_lines(1) == (row == 5 ? "7.0" : "39.8"));
    if (row == 38) CHECK(crtc.finish_frame() == 24);
}

void rupture_for_dummies(Bench& crtc, int c4, int c9) {
    crtc.write_at({c4, c9, 63}, R5, 1);
    crtc.write(R5, 0);
}

TEST_CASE("On type 1, R5 raised at C0=R0 reloads R12/R13: for good in an even frame (11.6.1)") {
    const bool is_even = GENERATE(true, false);
    Bench crtc{types({1})};
    is_even ? crtc.go_to_even_frame() : crtc.go_to_odd_frame();
    rupture_for_dummies(crtc, 5, 2);
    CHECK(crtc.ma_at({5, 4, 0}) == 0x3000);
    CHECK(crtc.ma_at({6, 0, 0}) == (is_even ? 0x3000 : 0x3028));
    CHECK(crtc.ma_at({20, 3, 0}) == (is_even ? 0x3000 : 0x3258));
    crtc.finish_frame();
    CHECK(crtc.ma_at({1, 0, 0}) == 0x3028);
}

TEST_CASE("On type 1 with R1>R0, a row's end alone stops the reloading (11.6)") {
    Bench crtc{types({1})};
    crtc.go_to_odd_frame();
    crtc.write_at({5, 0, 50}, R1, 64);
    rupture_for_dummies(crtc, 5, 2);
    CHECK(crtc.ma_at({6, 0, 0}) == 0x30c8);
}

TEST_CASE("On type 1, R5 raised on a row's last line of an odd frame reloads nothing (11.6.1)") {
    Bench crtc{types({1})};
    crtc.go_to_odd_frame();
    crtc.write_at({5, 7, 63}, R5, 1);
    CHECK(crtc.pins().ma == 0x30f0);
}

TEST_CASE("On type 1, row 0's reloading goes on if its last line dodges R1 (11.6)") {
    Bench crtc{types({1})};
    crtc.write_at({0, 7, 20}, R1, 10);
    CHECK(crtc.ma_at({1, 0, 0}) == 0x3000);
}

TEST_CASE("On type 1, a frame's end that R0 puts off and R9 cancels reloads R12/R13 (13.7.1.2)") {
    Bench crtc{types({1})};
    crtc.write_at({38, 7, 63}, R0, 127);
    crtc.write_at({38, 7, 80}, R9, 9);
    CHECK(crtc.ma_at({38, 8, 0}) == 0x3000);
}

TEST_CASE(
    "On type 1 with R4=0, the adjust's first row loads R12/R13, unless R4 is raised at C0=R0 (11.2.4)") {
    const int r4 = GENERATE(0, 5);
    Bench crtc{types({1}), {{R4, 0}, {R5, 12}}};
    crtc.write_at({0, 7, 63}, R4, r4);
    CHECK(crtc.ma_at({1, 3, 0}) == (r4 == 0 ? 0x3000 : 0x3028));
    CHECK(crtc.ma_at({2, 0, 0}) == (r4 == 0 ? 0x3028 : 0x3050));
}

TEST_CASE("On type 1, R5=0 never ends an adjust, and a later R5 ends it on any line (11.3.2)") {
    Bench crtc{types({1}), {{R5, 4}}};
    crtc.write_at({39, 1, 20}, R5, 0);
    crtc.go_to({42, 7, 0});
    CHECK(crtc.next_lines(2) == "43.0 43.1");
    crtc.write(R5, 3);
    CHECK(crtc.next_lines(2) == "43.2 0.0");
}

TEST_CASE("On type 1, a last line within the adjust starts its count again") {
    Bench crtc{types({1}), {{R5, 10}}};
    crtc.write_at({39, 1, 20}, R4, 39);
    crtc.go_to({40, 0, 0});
    CHECK(crtc.next_lines(10) == "40.1 40.2 40.3 40.4 40.5 40.6 40.7 41.0 41.1 0.0");
}

TEST_CASE("On type 1, R9 written at C0=R0 of the last line does not put off the adjust (11.2.4)") {
    const int c0 = GENERATE(62, 63);
    Bench crtc{types({1}), {{R5, 4}}};
    crtc.write_at({38, 7, c0}, R9, 11);
    crtc.go_to({38, 8, 0});
    CHECK(crtc.next_lines(4) == (c0 == 63 ? "38.9 38.10 38.11 0.0" : "38.9 38.10 38.11 39.0"));
}

TEST_CASE("An ASIC never saves MA' during the adjust (11.2.6)") {
    Bench crtc{types({3, 4}), {{R4, 10}, {R5, 16}, {R9, 3}}};
    crtc.go_to({10, 3, 0});
    for (int line_of_adjust = 0; line_of_adjust < 16; ++line_of_adjust) {
        crtc.next_line();
        CHECK(crtc.pins().ma == 0x31b8);
    }
}

TEST_CASE("Type 2's test at C0=0 sees an R4 written there, but not an R9 (12.4.1)") {
    const Register index = GENERATE(R4, R9);
    Bench crtc{types({2})};
    crtc.write_at({38, 7, 0}, index, 9);
    CHECK(crtc.next_lines(1) == (index == R9 ? "0.0" : "39.0"));
}

TEST_CASE("Type 2's adjust starts with C9 and C4 counting as usual (11.2.5)") {
    Bench crtc{types({2}), {{R5, 4}}};
    crtc.write_at({38, 7, 20}, R9, 9);
    CHECK(crtc.next_lines(5) == "38.8 38.9 39.0 39.1 0.0");
}

TEST_CASE("On type 2 with R1=0, R12/R13 can only clear bits of the address (17.4.3)") {
    Bench crtc{types({2})};
    crtc.write(R1, 0);
    crtc.write(R12, 0x21);
    crtc.write(R13, 0x55);
    CHECK(crtc.ma_at({38, 7, 0}) == 0x3000);
    CHECK(crtc.ma_at(frame_start) == 0x2000);
}

TEST_CASE("On types 0 and 2, R6=0 on the first line becomes final at C0=R1 (18.3.2)") {
    const Chip chip = types({0, 2});
    const int r1 = GENERATE(40, 64);
    const int c0 = GENERATE(20, 50);
    Bench crtc{chip, {{R1, r1}, {R6, 0}}};
    crtc.write_at({0, 0, c0}, R6, 25);
    crtc.next_line();
    CHECK(crtc.lines_with(display) == (r1 == 40 ? "none" : "0-198"));
}

TEST_CASE("On type 1, C4=R6=0 that held through the frame's start latches no border (18.2.3)") {
    const int r4 = GENERATE(0, 1);
    Bench crtc{types({1}), {{R4, r4}, {R6, 0}}};
    crtc.write_at({0, 2, 10}, R6, 1);
    CHECK(display(crtc.pins()) == (r4 == 0));
}

TEST_CASE("With skew and R1>R0, type 0's border between lines is a whole character (19.2.4)") {
    const int skew = GENERATE(1, 2);
    Bench crtc{types({0}), {{R1, 64}, {R8, skew << 4}}};
    crtc.go_to({5, 0, 0});
    CHECK(crtc.characters_with([](const CrtcPins& pins) { return pins.de == 0; }) ==
          std::to_string(skew - 1));
}

TEST_CASE("An ASIC's status marks R1-1 only if R1<=R0 (21.3.4.1)") {
    const int r1 = GENERATE(63, 64);
    Bench crtc{types({3, 4}), {{R1, r1}}};
    crtc.select(R10);
    crtc.go_to({5, 0, r1 - 1});
    CHECK((crtc.in(read_port)&4) == (r1 == 63 ? 0 : 4));
}

TEST_CASE("An ASIC's second status goes by C4 and C9=R9, and not by what comes next (21.3.4.2)") {
    Bench crtc{types({3, 4}), {{R5, 16}, {R6, 39}}};
    crtc.select(R11);
    crtc.go_to({38, 7, 63});
    CHECK((crtc.in(read_port)&0xa3) == 0x80);
    crtc.go_to({38, 9, 63});
    CHECK((crtc.in(read_port)&0xa3) == 0x23);
}

}  // namespace
}  // namespace tribeam::crtc_test
