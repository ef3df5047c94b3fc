// How lines, rows and frames are counted, and what writes do to counters that are running.

#include "crtc/bench.hpp"

namespace tribeam::crtc_test {

TEST_CASE("With the firmware's settings a frame lasts 19,968 microseconds") {
    Bench crtc{all_types()};
    const Microseconds start = crtc.now();
    CHECK(crtc.finish_frame() == 312);
    CHECK((crtc.now() - start).count() == 19'968);
}

TEST_CASE("A line lasts R0+1 characters") {
    const Chip chip = all_types();
    const int r0 = GENERATE(2, 62, 255);
    Bench crtc{chip, {{R0, r0}, {R4, 2}}};
    CHECK(crtc.go_to({0, 1, 0}) == r0 + 1);
}

TEST_CASE("RA counts the R9+1 lines of a row, and C4 the R4+1 rows of a frame") {
    Bench crtc{all_types(), {{R4, 1}, {R9, 2}}};
    CHECK(crtc.next_lines(7) == "0.1 0.2 1.0 1.1 1.2 0.0 0.1");
}

TEST_CASE("A frame is (R4+1) x (R9+1) + R5 lines") {
    const Chip chip = all_types();
    const auto [r4, r9, r5] = GENERATE(
        table<int, int, int>({{31, 7, 6}, {127, 0, 0}, {127, 0, 2}, {0, 31, 1}, {2, 3, 31}, {2, 3, 4}}));
    CAPTURE(r4, r9, r5);
    Bench crtc{chip, {{R4, r4}, {R9, r9}, {R5, r5}}};
    CHECK(crtc.finish_frame() == (r4 + 1) * (r9 + 1) + r5);
}

TEST_CASE("Type 0 counts adjust lines in C9, with C4 at R4+1") {
    Bench crtc{types({0}), {{R9, 2}, {R5, 7}}};
    crtc.go_to({38, 2, 0});
    CHECK(crtc.next_lines(8) == "39.0 39.1 39.2 39.3 39.4 39.5 39.6 0.0");
}

TEST_CASE("Types 1 and 2 count adjust lines in C5, while C9 and C4 carry on") {
    Bench crtc{types({1, 2}), {{R9, 2}, {R5, 7}}};
    crtc.go_to({38, 2, 0});
    CHECK(crtc.next_lines(7) == "39.0 39.1 39.2 40.0 40.1 40.2 41.0");
    CHECK(crtc.state().c5 == 6);
    CHECK(crtc.next_lines(1) == "0.0");
    CHECK(crtc.state().c5 == 0);
}

TEST_CASE("Types 3 and 4 count adjust lines in C9, with C4 held at R4") {
    Bench crtc{types({3, 4}), {{R9, 2}, {R5, 7}}};
    crtc.go_to({38, 2, 0});
    CHECK(crtc.next_lines(8) == "38.0 38.1 38.2 38.3 38.4 38.5 38.6 0.0");
}

TEST_CASE("Adjust ends when its counter's next value is R5. Past it, types 0-2 wrap and types 3 and 4 stop") {
    const Chip chip = all_types();
    const int r5 = GENERATE_COPY(chip.type == 1 ? 1 : 0, 4, 5, 6);
    CAPTURE(r5);
    Bench crtc{chip, {{R4, 3}, {R5, 10}}};
    crtc.go_to({3, 7, 0});
    crtc.next_line(5);  // the counter is 4
    crtc.write(R5, r5);
    const int missed = chip.asic() ? 1 : 32 + r5 - 4;
    CHECK(crtc.finish_frame() == (r5 > 4 ? r5 - 4 : missed));
}

TEST_CASE("R0 written equal to C0 ends the line after that character") {
    Bench crtc{all_types()};
    crtc.write_at({2, 0, 20}, R0, 20);
    CHECK(crtc.position() == Position{2, 1, 0});
}

TEST_CASE("R0 written below C0 sends C0 through 255, which does not end the line") {
    Bench crtc{all_types()};
    crtc.write_at({2, 0, 20}, R0, 19);
    CHECK(crtc.go_to({2, 0, 255}) == 255 - 21);
    CHECK(crtc.go_to({2, 0, 0}) == 1);
    CHECK(crtc.go_to({2, 1, 0}) == 20);
}

TEST_CASE("R0 raised on the last character lengthens that line") {
    Bench crtc{all_types()};
    crtc.write_at({2, 0, 63}, R0, 64);
    CHECK(crtc.position() == Position{2, 0, 64});
}

TEST_CASE("R9 written equal to C9 ends the row with that line") {
    const Chip chip = all_types();
    Bench crtc{chip};
    crtc.write_at({2, 4, GENERATE(0, 20, 62)}, R9, 4);
    CHECK(crtc.next_lines(1) == "3.0");
}

TEST_CASE("On types 0-2, R9 written below C9 sends C9 through 31 with C4 unchanged") {
    Bench crtc{types({0, 1, 2})};
    crtc.write_at({2, 4, 20}, R9, 3);
    crtc.next_line(25);
    CHECK(crtc.next_lines(7) == "2.30 2.31 2.0 2.1 2.2 2.3 3.0");
}

TEST_CASE("On types 3 and 4, R9 written below C9 ends the row with that line") {
    Bench crtc{types({3, 4})};
    crtc.write_at({2, 4, 20}, R9, 1);
    CHECK(crtc.next_lines(3) == "3.0 3.1 4.0");
    crtc.write_at({38, 1, 20}, R9, 0);
    CHECK(crtc.next_lines(1) == "0.0");
}

TEST_CASE("R4 written equal to C4 ends the frame with that row") {
    Bench crtc{all_types()};
    crtc.write_at({20, 6, 20}, R4, 20);
    CHECK(crtc.next_lines(2) == "20.7 0.0");
}

TEST_CASE("R4 written below C4 sends C4 through 127, which does not start a frame") {
    Bench crtc{all_types(), {{R9, 1}}};
    crtc.write_at({20, 0, 20}, R4, 19);
    crtc.go_to({127, 0, 0});
    CHECK(crtc.next_lines(2) == "127.1 0.0");
    CHECK(crtc.characters_with(display) == "none");
    crtc.go_to({19, 1, 0});
    CHECK(crtc.next_lines(1) == "0.0");
    CHECK(crtc.characters_with(display) == "0-39");
}

TEST_CASE("Types 1, 3 and 4 have no last-line latch: R4 and R9 count up to the line's last character") {
    Bench crtc{types({1, 3, 4})};
    SECTION("R4 makes the match") {
        crtc.write_at({20, 7, 63}, R4, 20);
        CHECK(crtc.position() == frame_start);
    }
    SECTION("R9 makes the match") {
        crtc.write_at({38, 3, 63}, R9, 3);
        CHECK(crtc.position() == frame_start);
    }
    SECTION("R4 breaks it") {
        crtc.write_at({38, 7, 63}, R4, 40);
        CHECK(crtc.position() == Position{39, 0, 0});
    }
    SECTION("R9 breaks it") {
        crtc.write_at({38, 7, 63}, R9, 9);
        CHECK(crtc.position() == Position{38, 8, 0});
    }
}

TEST_CASE("On types 0 and 2, once the last line is latched the frame ends whatever is written") {
    const Chip chip = types({0, 2});
    const Register index = GENERATE(R4, R9);
    const int c0 = GENERATE(2, 50, 62);
    CAPTURE(index, c0);
    Bench crtc{chip, {{R4, 3}}};
    crtc.write_at({3, 7, c0}, index, 20);
    CHECK(crtc.finish_frame() == 1);
}

TEST_CASE("Type 0 latches the last line only at C0=0 and 1. Later, C4 steps past R4") {
    const Chip chip = types({0});
    const int c0 = GENERATE(0, 1, 2, 62);
    CAPTURE(c0);
    Bench crtc{chip};
    SECTION("by R4") {
        crtc.write_at({20, 7, c0}, R4, 20);
        CHECK(crtc.next_lines(1) == (c0 < 2 ? "0.0" : "21.0"));
    }
    SECTION("by R9") {
        crtc.write_at({38, 3, c0}, R9, 3);
        CHECK(crtc.next_lines(1) == (c0 < 2 ? "0.0" : "39.0"));
    }
}

TEST_CASE(
    "On type 0, breaking the last line's match at C0=0 prolongs the frame, and at C0=1 starts an adjust") {
    const Chip chip = types({0});
    const int c0 = GENERATE(0, 1, 2);
    CAPTURE(c0);
    Bench crtc{chip};
    crtc.write_at({38, 7, c0}, R4, 50);
    CHECK(crtc.next_lines(1) == std::array{"39.0", "38.8", "0.0"}[c0]);
    CHECK(crtc.state().in_adjust == (c0 == 1));
}

TEST_CASE("On type 0, a last line latched as late as C0=1 still gets its adjust") {
    Bench crtc{types({0}), {{R5, 3}}};
    crtc.write_at({20, 7, 1}, R4, 20);
    CHECK(crtc.next_lines(4) == "21.0 21.1 21.2 0.0");
}

TEST_CASE("Type 0 sees R5 raised only up to C0=2 of the last line. The other types see it later") {
    const Chip chip = all_types();
    const int c0 = GENERATE(2, 3, 62);
    CAPTURE(c0);
    Bench crtc{chip, {{R4, 3}}};
    crtc.write_at({3, 7, c0}, R5, 4);
    CHECK(crtc.finish_frame() == (chip.type == 0 && c0 > 2 ? 1 : 5));
}

TEST_CASE("With R0=1 each frame of type 0, and of no other, gains an adjust line") {
    const Chip chip = all_types();
    const int r0 = GENERATE(1, 2);
    CAPTURE(r0);
    Bench crtc{chip, {{R0, r0}, {R4, 1}, {R9, 1}}};
    CHECK(crtc.next_lines(5) == (chip.type == 0 && r0 == 1 ? "0.1 1.0 1.1 2.0 0.0" : "0.1 1.0 1.1 0.0 0.1"));
}

TEST_CASE("On type 0, R0=0 freezes C9 and C4 until R0 is raised") {
    Bench crtc{types({0})};
    crtc.write_at({5, 3, 0}, R0, 0);
    CHECK(crtc.next_lines(3) == "5.3 5.3 5.3");
    crtc.write(R0, 63);
    CHECK(crtc.next_lines(2) == "5.4 5.5");
}

TEST_CASE("On type 0, R0=0 with C9=R9 steps C4 once before it freezes") {
    Bench crtc{types({0})};
    crtc.write_at({5, 7, 0}, R0, 0);
    CHECK(crtc.next_lines(3) == "6.7 6.7 6.7");
    crtc.write(R0, 63);
    crtc.write_at({8, 7, 0}, R0, 0);
    CHECK(crtc.next_lines(3) == "9.7 9.7 9.7");
}

TEST_CASE("On types 1-4, R0=0 makes every character a line") {
    Bench crtc{types({1, 2, 3, 4})};
    crtc.write_at({5, 5, 0}, R0, 0);
    CHECK(crtc.next_lines(3) == "5.7 6.0 6.1");
}

TEST_CASE("Type 2 latches the last line at C0=0, and sees a write made there") {
    const Chip chip = types({2});
    const int c0 = GENERATE(0, 1);
    CAPTURE(c0);
    Bench crtc{chip};
    SECTION("to R4") {
        crtc.write_at({38, 7, c0}, R4, 50);
        CHECK(crtc.next_lines(1) == (c0 == 0 ? "39.0" : "0.0"));
    }
    SECTION("to R9") {
        crtc.write_at({38, 7, c0}, R9, 9);
        CHECK(crtc.next_lines(1) == "0.0");
    }
}

TEST_CASE("Type 2 alone misses its last line, and overflows C4, if HSYNC is active at C0=0") {
    const Chip chip = all_types();
    const int r3 = GENERATE(14, 15);
    CAPTURE(r3);
    Bench crtc{chip, {{R2, 50}, {R3, 13}, {R4, 3}}};
    crtc.write(R3, r3);
    crtc.go_to({3, 7, 0});
    CHECK(crtc.next_lines(1) == (chip.type == 2 && r3 == 15 ? "4.0" : "0.0"));
}

TEST_CASE("Type 2 misses its last line if the match held on the last character of the previous HSYNC") {
    const Chip chip = types({2});
    const int c0 = GENERATE(59, 60);  // HSYNC is 46-59
    CAPTURE(c0);
    Bench crtc{chip, {{R9, 0}}};
    crtc.write_at({38, 0, c0}, R4, 0);
    CHECK(crtc.next_lines(2) == (c0 == 59 ? "0.0 0.0" : "0.0 1.0"));
}

TEST_CASE("With R4=0 and R9=0 every line is a frame, except on type 2") {
    const Chip chip = all_types();
    Bench crtc{chip, {{R4, 0}}};
    crtc.write_at(frame_start, R9, 0);
    CHECK(crtc.next_lines(3) == (chip.type == 2 ? "1.0 2.0 3.0" : "0.0 0.0 0.0"));
}

TEST_CASE("On type 2 a write to R4 or R9 latches the last line, unless it lands in HSYNC") {
    const Chip chip = types({2});
    const int c0 = GENERATE(1, 45, 46, 59, 60, 62);
    CAPTURE(c0);
    const bool in_hsync = c0 >= 46 && c0 <= 59;
    Bench crtc{chip, {{R4, 3}}};
    SECTION("R4") {
        crtc.write_at({2, 7, c0}, R4, 2);
        CHECK(crtc.next_lines(1) == (in_hsync ? "3.0" : "0.0"));
    }
    SECTION("R9") {
        crtc.write_at({3, 3, c0}, R9, 3);
        CHECK(crtc.next_lines(1) == (in_hsync ? "4.0" : "0.0"));
    }
}

TEST_CASE("On a frame's first line, type 2 latches no write until an HSYNC has ended with the match false") {
    Bench crtc{types({2}), {{R9, 0}}};
    SECTION("before HSYNC") {
        crtc.write_at({0, 0, 45}, R4, 0);
        CHECK(crtc.next_lines(1) == "1.0");
    }
    SECTION("after it") {
        crtc.write_at({0, 0, 60}, R4, 0);
        CHECK(crtc.next_lines(1) == "0.0");
    }
    SECTION("after one that ended with the match true") {
        crtc.write_at({0, 0, 45}, R4, 0);
        crtc.write_at({0, 0, 60}, R4, 0);
        CHECK(crtc.next_lines(1) == "1.0");
    }
}

TEST_CASE("From a frame's second line, type 2 latches a write though there has been no HSYNC") {
    Bench crtc{types({2}), {{R2, 64}, {R9, 0}}};
    crtc.write_at({1, 0, 10}, R4, 1);
    CHECK(crtc.next_lines(1) == "0.0");
}

}  // namespace tribeam::crtc_test
