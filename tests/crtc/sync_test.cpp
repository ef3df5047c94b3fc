// HSYNC and VSYNC, as they leave the CRTC.

#include "crtc/bench.hpp"

namespace tribeam::crtc_test {

TEST_CASE("HSYNC starts at C0=R2 on types 0-2, and a character later on types 3 and 4") {
    const Chip chip = all_types();
    Bench crtc{chip};
    CHECK(crtc.characters_with(hsync) == (chip.asic() ? "47-60" : "46-59"));
}

TEST_CASE("HSYNC lasts R3l characters, across a line end if need be") {
    const Chip chip = all_types();
    const auto [r2, width] = GENERATE(table<int, int>({{46, 1}, {46, 2}, {46, 15}, {63, 6}}));
    CAPTURE(r2, width);
    Bench crtc{chip, {{R4, 1}, {R3, 0x80 + width}}};
    crtc.write(R2, r2);
    crtc.wait_for(hsync);
    CHECK(crtc.wait_out(hsync) == width);
}

TEST_CASE("With R2 above R0 there is no HSYNC") {
    Bench crtc{all_types(), {{R2, 64}, {R4, 1}}};
    CHECK(crtc.lines_with(hsync) == "none");
}

TEST_CASE("On types 0 and 1, R3l=0 gives no HSYNC and so no interrupts") {
    Bench crtc{types({0, 1}), {{R3, 0x80}}};
    CHECK(crtc.lines_with(hsync) == "none");
    CHECK_FALSE(crtc.interrupt());
}

TEST_CASE("On types 2-4, R3l=0 gives an HSYNC of 16 characters") {
    const Chip chip = types({2, 3, 4});
    Bench crtc{chip, {{R3, 0x80}}};
    CHECK(crtc.characters_with(hsync) == (chip.asic() ? "47-62" : "46-61"));
    CHECK(crtc.interrupt());
}

TEST_CASE("C0=R2 does not restart an HSYNC that is running") {
    const Chip chip = all_types();
    Bench crtc{chip};
    crtc.write_at({0, 0, 48}, R2, 52);
    crtc.wait_out(hsync);
    CHECK(crtc.position() == Position{0, 0, chip.asic() ? 61 : 60});
}

TEST_CASE("R2 written just ahead of C0 starts HSYNC. Written behind, it waits a line") {
    const Chip chip = all_types();
    const int r2 = GENERATE(19, 21);
    Bench crtc{chip};
    crtc.write_at({0, 0, 20}, R2, r2);
    crtc.wait_for(hsync);
    CHECK(crtc.position() == Position{0, r2 > 20 ? 0 : 1, r2 + (chip.asic() ? 1 : 0)});
}

TEST_CASE("R3l written too low for C3l makes it wrap, except that 0 ends HSYNC on type 1") {
    const Chip chip = all_types();
    const auto [r3l, wrapped_width] = GENERATE(table<int, int>({{6, 6}, {4, 20}, {3, 19}, {0, 16}}));
    CAPTURE(r3l);
    Bench crtc{chip, {{R2, 20}, {R4, 1}}};
    crtc.write_at({0, 0, 25}, R3, r3l);  // C3l is 5
    crtc.wait_out(hsync);
    const int width = chip.type == 1 && r3l == 0 ? 6 : wrapped_width;
    CHECK(crtc.position() == Position{0, 0, 20 + width + (chip.asic() ? 1 : 0)});
}

TEST_CASE("VSYNC starts with row R7") {
    Bench crtc{all_types()};
    CHECK(crtc.wait_for(vsync) == 240 * line);
}

TEST_CASE("VSYNC lasts R3h lines on types 0, 3 and 4, where 0 means 16") {
    const Chip chip = types({0, 3, 4});
    const auto [r3, lines] = GENERATE(table<int, int>({{0x1e, 1}, {0x4e, 4}, {0xfe, 15}, {0x0e, 16}}));
    Bench crtc{chip, {{R3, r3}, {R4, 5}, {R7, 1}}};
    crtc.wait_for(vsync);
    CHECK(crtc.wait_out(vsync) == lines * line);
}

TEST_CASE("VSYNC lasts 16 lines on types 1 and 2, whatever R3h holds") {
    const Chip chip = types({1, 2});
    Bench crtc{chip, {{R3, GENERATE(0x4e, 0x0e)}, {R4, 5}, {R7, 1}}};
    crtc.wait_for(vsync);
    CHECK(crtc.wait_out(vsync) == 16 * line);
}

TEST_CASE("On types 0, 3 and 4, R3h written too low for C3h makes it wrap") {
    Bench crtc{types({0, 3, 4})};
    crtc.write_at({30, 4, 20}, R3, 0x3e);
    crtc.wait_out(vsync);
    CHECK(crtc.position() == Position{32, 3, 0});
}

TEST_CASE("C4=R7 does not restart a VSYNC that is running") {
    Bench crtc{all_types(), {{R3, 0x0e}}};
    crtc.write_at({30, 4, 20}, R7, 31);
    crtc.wait_out(vsync);
    CHECK(crtc.position() == Position{32, 0, 0});
}

TEST_CASE("Types 0-2 fire VSYNC again only after C4=R7 has been false. Types 3 and 4 do not wait") {
    const Chip chip = all_types();
    Bench crtc{chip, {{R3, 0x0e}, {R4, 0}, {R7, 0}, {R9, 31}}};
    crtc.finish_frame();
    CHECK(crtc.lines_with(vsync) == (chip.asic() ? "0-15" : "none"));
}

TEST_CASE("On types 1 and 2, moving R7 away and back fires a second VSYNC in one row") {
    const Chip chip = types({0, 1, 2});
    Bench crtc{chip, {{R4, 2}, {R7, 1}, {R9, 31}}};
    crtc.write_at({1, 20, 10}, R7, 1);
    CHECK_FALSE(crtc.pins().vsync);
    crtc.write(R7, 127);
    crtc.write(R7, 1);
    CHECK(crtc.pins().vsync == (chip.type != 0));
}

TEST_CASE("On type 0, a lost VSYNC stays lost until a row starts with C4 away from R7 (16.3, 16.4.1.1)") {
    Bench crtc{types({0}), {{R4, 0}, {R7, 127}}};
    crtc.write_at({0, 1, 0}, R7, 0);
    crtc.write(R7, 127);
    const int line_of_return = GENERATE(7, 0);
    crtc.write_at({0, line_of_return, 20}, R7, 0);
    CHECK(crtc.pins().vsync == (line_of_return == 0));
}

TEST_CASE("VSYNCs back to back are one to the Gate Array, which needs an edge (16.2.3, 16.3)") {
    Bench crtc{all_types(), {{R3, 0x0e}, {R4, 1}, {R7, 0}}};
    crtc.next_line(48);
    const std::vector<VideoSignal>& signals = crtc.record();
    CHECK(crtc.lines_with(vsync) == "0-15");
    crtc.next_line(48);
    // Only the horizontal pulses are left.
    CHECK(std::ranges::count(signals, every_tick, &VideoSignal::sync) == 64 * 4);
}

TEST_CASE("R7 can match a row that C4 reaches only during adjust") {
    const Chip chip = all_types();
    const int r7 = GENERATE(4, 5);
    CAPTURE(r7);
    Bench crtc{chip, {{R3, 0x0e}, {R4, 3}, {R5, 28}, {R7, r7}}};
    const char* const in_first_row = chip.asic() ? "none" : "32-47";
    const char* const in_second_row = chip.type == 1 || chip.type == 2 ? "40-55" : "none";
    CHECK(crtc.lines_with(vsync) == (r7 == 4 ? in_first_row : in_second_row));
}

TEST_CASE("R7 can match while C4 overflows") {
    Bench crtc{all_types(), {{R7, 100}, {R9, 1}}};
    crtc.write_at({20, 0, 20}, R4, 19);
    crtc.wait_for(vsync);
    CHECK(crtc.position() == Position{100, 0, 0});
}

TEST_CASE("R7 written below C4 gives no VSYNC until C4 returns") {
    Bench crtc{all_types()};
    crtc.write_at({10, 0, 20}, R7, 9);
    CHECK(crtc.lines_with(vsync) == "none");
    CHECK(crtc.wait_for(vsync) == 72 * line);
}

TEST_CASE("R7 written on the last character before its row is in time") {
    Bench crtc{all_types(), {{R3, 0x0e}}};
    crtc.write_at({9, 7, 63}, R7, 10);
    CHECK(crtc.wait_out(vsync) == 16 * line);
}

TEST_CASE("On type 0, R7 written equal to C4 starts a VSYNC whose partial line is not counted") {
    const Chip chip = types({0});
    const int c0 = GENERATE(2, 20, 62);
    Bench crtc{chip};
    crtc.write_at({10, 2, c0}, R7, 10);
    CHECK(crtc.wait_out(vsync) == 63 - c0 + 8 * line);
}

TEST_CASE("On type 0, R7 written equal to C4 at C0=0 or 1 loses the VSYNC") {
    const Chip chip = types({0});
    Bench crtc{chip};
    crtc.write_at({10, 2, GENERATE(0, 1)}, R7, 10);
    CHECK(crtc.lines_with(vsync) == "none");
}

TEST_CASE("On types 1 and 2, R7 written equal to C4 starts a VSYNC whose partial line is the first") {
    const Chip chip = types({1, 2});
    const int c0 = GENERATE(0, 1, 20, 62);
    Bench crtc{chip};
    crtc.write_at({10, 2, c0}, R7, 10);
    CHECK(crtc.wait_out(vsync) == 63 - c0 + 15 * line);
}

TEST_CASE("On types 3 and 4, R7 written equal to C4 does nothing") {
    const Chip chip = types({3, 4});
    Bench crtc{chip};
    crtc.write_at(GENERATE(Position{10, 0, 0}, Position{10, 0, 63}, Position{10, 2, 20}), R7, 10);
    CHECK(crtc.lines_with(vsync) == "none");
}

TEST_CASE("Type 0 alone needs the line before VSYNC to have reached C0=2") {
    const Chip chip = all_types();
    const int r0 = GENERATE(1, 2);
    CAPTURE(r0);
    Bench crtc{chip, {{R4, 5}, {R7, 2}}};
    crtc.write_at({1, 7, 0}, R0, r0);
    crtc.go_to({2, 0, 0});
    CHECK(crtc.pins().vsync == (chip.type != 0 || r0 == 2));
}

TEST_CASE("Type 2 alone loses a VSYNC that falls due from C0=R2 to R2+R3l") {
    const Chip chip = types({0, 1, 2});
    const int c0 = GENERATE(45, 46, 60, 61);
    CAPTURE(c0);
    Bench crtc{chip, {{R4, 5}}};
    crtc.write_at({1, 2, c0}, R7, 1);
    CHECK((crtc.lines_with(vsync) == "none") == (chip.type == 2 && c0 >= 46 && c0 <= 60));
}

TEST_CASE("With R2=50, type 2 alone loses VSYNC when R3l exceeds 13") {
    const Chip chip = all_types();
    const int r3 = GENERATE(13, 14, 15);
    CAPTURE(r3);
    Bench crtc{chip, {{R2, 50}, {R3, 13}, {R4, 5}, {R7, 1}, {R9, 3}}};
    crtc.write(R3, r3);
    CHECK(crtc.lines_with(vsync) == (chip.type == 2 && r3 > 13 ? "none" : "4-19"));
}

TEST_CASE("Type 2 counts the 16 lines of a lost VSYNC, and starts no other during them") {
    const Chip chip = types({2});
    const int c9 = GENERATE(1, 2);
    CAPTURE(c9);
    Bench crtc{chip};
    crtc.write_at({10, 2, 50}, R7, 10);
    crtc.write_at({12, c9, 20}, R7, 12);
    CHECK(crtc.pins().vsync == (c9 == 2));
}

TEST_CASE("Type 2 keeps its VSYNC with R2=0") {
    Bench crtc{types({2})};
    crtc.write(R2, 0);
    CHECK(crtc.lines_with(vsync) == "240-255");
}

TEST_CASE("Interlaced, even frames gain a line after adjust and start VSYNC at C0=R0/2") {
    const Chip chip = all_types();
    const int r8 = GENERATE(1, 3);
    const int r5 = GENERATE(0, 3);
    CAPTURE(r8, r5);
    const int r9 = r8 == 3 && chip.type != 1 && chip.type != 2 ? 6 : 7;
    const int row = r8 == 3 && chip.type != 2 ? 4 : 8;
    Bench crtc{chip, {{R4, 7}, {R5, r5}, {R6, 7}, {R7, 2}, {R8, r8}, {R9, r9}}};
    for (int frame = 0; frame < 2; ++frame) {
        const bool even = crtc.frame_is_even();
        CAPTURE(even);
        CHECK(crtc.wait_for(vsync) == 2 * row * line + (even ? 31 : 0));
        CHECK(crtc.finish_frame() == 6 * row + r5 + (even ? 1 : 0));
    }
}

TEST_CASE("On type 0, R5 raised too late leaves an even frame its one extra line") {
    Bench crtc{types({0}), {{R4, 7}, {R6, 7}, {R8, 1}}};
    crtc.go_to_even_frame();
    crtc.write_at({7, 7, 20}, R5, 4);
    CHECK(crtc.finish_frame() == 2);
}

TEST_CASE("R8=2 is not interlaced") {
    Bench crtc{all_types(), {{R4, 7}, {R7, 2}, {R8, 2}}};
    for (int frame = 0; frame < 2; ++frame) {
        CHECK(crtc.wait_for(vsync) == 16 * line);
        CHECK(crtc.finish_frame() == 48);
    }
}

}  // namespace tribeam::crtc_test
