// Which bytes are fetched, and which of them are shown.

#include "crtc/bench.hpp"

namespace tribeam::crtc_test {
namespace {

constexpr int old_page = 0x3000;  // as MA: &C000
constexpr int new_page = 0x1000;  // &4000

int address_at(Bench& crtc, const Position& position) {
    crtc.go_to(position);
    return video_address(crtc.pins().ma, crtc.pins().ra);
}

}  // namespace

TEST_CASE("The first R1 characters of the first R6 rows are displayed") {
    Bench crtc{all_types()};
    CHECK(crtc.lines_with(display) == "0-199");
    CHECK(crtc.characters_with(even_byte) == "0-39");
    CHECK(crtc.characters_with(odd_byte) == "0-39");
}

TEST_CASE("R1=0 displays nothing") {
    Bench crtc{all_types(), {{R1, 0}, {R4, 2}}};
    CHECK(crtc.lines_with(display) == "none");
}

TEST_CASE("R1=R0 leaves one character of border, and rows still advance") {
    Bench crtc{all_types(), {{R1, 63}, {R4, 2}}};
    CHECK(crtc.characters_with(even_byte) == "0-62");
    CHECK(crtc.ma_at({1, 0, 0}) == old_page + 63);
}

TEST_CASE("With R1 above R0 each line's last byte is border on types 0 and 2, and displayed on the others") {
    const Chip chip = all_types();
    Bench crtc{chip, {{R1, 64}, {R4, 2}}};
    CHECK(crtc.characters_with(even_byte) == "0-63");
    CHECK(crtc.characters_with(odd_byte) == (chip.type == 0 || chip.type == 2 ? "0-62" : "0-63"));
}

TEST_CASE("Display that R1 has turned off stays off until the line ends") {
    Bench crtc{all_types()};
    crtc.write_at({0, 0, 42}, R1, 50);
    CHECK(crtc.wait_for(display) == line - 43);
}

TEST_CASE("C0 wrapping through 255 turns display on, except on type 0") {
    const Chip chip = all_types();
    Bench crtc{chip};
    crtc.write_at({2, 0, 62}, R0, 61);
    CHECK(crtc.characters_with(display) == (chip.type == 0 ? "none" : "0-39"));
    CHECK(crtc.characters_with(display) == "0-39");
}

TEST_CASE("Type 2 alone keeps the border on when HSYNC covers C0=0") {
    const Chip chip = all_types();
    const int r3 = GENERATE(14, 15);
    CAPTURE(r3);
    Bench crtc{chip, {{R2, 50}, {R3, 13}, {R4, 2}}};
    crtc.write(R3, r3);
    CHECK(crtc.characters_with(display) == (chip.type == 2 && r3 == 15 ? "none" : "0-39"));
}

TEST_CASE("R6 written equal to C4 ends display at once on types 0-2, and with the line on types 3 and 4") {
    const Chip chip = all_types();
    Bench crtc{chip};
    crtc.write_at({10, 2, 20}, R6, 10);
    CHECK(crtc.wait_out(display) == (chip.asic() ? 19 : 0));
    CHECK(crtc.lines_with(display) == "none");
}

TEST_CASE("Display that R6 has turned off stays off until the frame ends") {
    Bench crtc{all_types()};
    crtc.write_at({25, 0, 10}, R6, 30);
    CHECK(crtc.lines_with(display) == "none");
    CHECK(crtc.lines_with(display) == "0-239");
}

TEST_CASE("R6 written below C4 leaves display on for the rest of the frame") {
    Bench crtc{all_types()};
    crtc.write_at({10, 0, 10}, R6, 9);
    CHECK(crtc.lines_with(display) == "0-231");
}

TEST_CASE("R6 can match a row that C4 reaches only during adjust") {
    const Chip chip = all_types();
    Bench crtc{chip, {{R4, 3}, {R5, 4}, {R6, 4}}};
    CHECK(crtc.lines_with(display) == (chip.asic() ? "0-35" : "0-31"));
}

TEST_CASE("R6 can match while C4 overflows") {
    Bench crtc{all_types(), {{R6, 100}, {R9, 1}}};
    crtc.write_at({20, 0, 20}, R4, 19);
    CHECK(crtc.lines_with(display) == "0-159");
}

TEST_CASE("With R6=0, types 0 and 2 alternate display and border bytes on the first line") {
    const Chip chip = types({0, 2});
    Bench crtc{chip, {{R4, 2}, {R6, 0}, {R9, GENERATE(0, 7)}}};
    CHECK(crtc.lines_with(odd_byte) == "none");
    CHECK(crtc.lines_with(even_byte) == "0");
    CHECK(crtc.characters_with(even_byte) == "0-39");
}

TEST_CASE("With R6=0, types 1, 3 and 4 display nothing") {
    Bench crtc{types({1, 3, 4}), {{R4, 2}, {R6, 0}}};
    CHECK(crtc.lines_with(display) == "none");
}

TEST_CASE("Type 1 alone shows border on any row for as long as R6 is 0") {
    const Chip chip = all_types();
    Bench crtc{chip};
    crtc.write_at({10, 2, 10}, R6, 0);
    CHECK(display(crtc.pins()) == (chip.type != 1));
    crtc.write_at({11, 2, 10}, R6, 25);
    CHECK(display(crtc.pins()));
}

TEST_CASE("On types 0, 3 and 4, R8 delays display by up to two characters, or forces border, and leaves MA") {
    const Chip chip = types({0, 3, 4});
    const auto [r8, shown] =
        GENERATE(table<int, std::string>({{0x10, "1-40"}, {0x20, "2-41"}, {0x30, "none"}}));
    Bench crtc{chip, {{R4, 2}}};
    crtc.write(R8, r8);
    CHECK(crtc.characters_with(even_byte) == shown);
    CHECK(crtc.characters_with(odd_byte) == shown);
    CHECK(crtc.ma_at({1, 0, 5}) == old_page + 45);
}

TEST_CASE("Types 1 and 2 have no skew") {
    const Chip chip = types({1, 2});
    Bench crtc{chip, {{R4, 2}}};
    crtc.write(R8, GENERATE(0x10, 0x20, 0x30));
    CHECK(crtc.characters_with(display) == "0-39");
}

TEST_CASE("MA counts every character, border too, and each line of a row starts from the same address") {
    Bench crtc{all_types(), {{R13, 5}}};
    CHECK(crtc.ma_at({0, 0, 0}) == old_page + 5);
    CHECK(crtc.ma_at({0, 0, 63}) == old_page + 68);
    CHECK(crtc.ma_at({0, 7, 0}) == old_page + 5);
    CHECK(crtc.ma_at({1, 0, 0}) == old_page + 45);
    CHECK(crtc.ma_at({38, 3, 0}) == old_page + 5 + 38 * 40);
}

TEST_CASE("The next row starts from MA as it was at C0=R1 of this row's last line") {
    Bench crtc{all_types()};
    crtc.write_at({1, 6, 10}, R1, 20);
    crtc.write_at({1, 7, 10}, R1, 30);
    crtc.write_at({1, 7, 35}, R1, 10);
    CHECK(crtc.ma_at({1, 7, 36}) == old_page + 40 + 36);
    CHECK(crtc.ma_at({2, 0, 0}) == old_page + 40 + 30);
}

TEST_CASE("On types 3 and 4, a row cut short by R9 written below C9 still advances the address") {
    Bench crtc{types({3, 4})};
    crtc.write_at({2, 4, 20}, R9, 1);
    CHECK(crtc.ma_at({3, 0, 0}) == old_page + 3 * 40);
}

TEST_CASE("With R1 above R0 rows repeat") {
    Bench crtc{all_types()};
    crtc.write_at({2, 0, 10}, R1, 64);
    CHECK(crtc.ma_at({3, 0, 0}) == old_page + 80);
    CHECK(crtc.ma_at({20, 0, 0}) == old_page + 80);
}

TEST_CASE("MA has 14 bits") {
    Bench crtc{all_types(), {{R4, 2}, {R12, 0x3f}, {R13, 0xfe}}};
    CHECK(crtc.ma_at({0, 0, 1}) == 0x3fff);
    CHECK(crtc.ma_at({0, 0, 2}) == 0);
    CHECK(crtc.ma_at({1, 0, 0}) == 38);
}

TEST_CASE("R12 bits 5-4 choose the page, whose line y starts at (y mod 8) x &800 + (y div 8) x 80") {
    const Chip chip = all_types();
    const int page = GENERATE(0, 1, 2, 3);
    Bench crtc{chip, {{R12, page * 0x10}}};
    for (const int y : {0, 1, 7, 8, 100, 199}) {
        CHECK(address_at(crtc, {y / 8, y % 8, 3}) == page * 0x4000 + y % 8 * 0x800 + y / 8 * 80 + 6);
    }
}

TEST_CASE("RA4-3 reach no address pin, so a tall row repeats every eight lines") {
    Bench crtc{all_types(), {{R4, 1}, {R9, 31}}};
    CHECK(address_at(crtc, {0, 9, 0}) == 0xc800);
    CHECK(address_at(crtc, {0, 17, 0}) == 0xc800);
}

TEST_CASE(
    "The display wraps in its 2 KB block, unless R12 bits 3-2 are both set and carry to the next page") {
    const Chip chip = all_types();
    const int r12 = GENERATE(0x00, 0x04, 0x08, 0x0c);
    CAPTURE(r12);
    Bench crtc{chip, {{R1, 48}, {R12, r12}, {R13, 16}}};
    CHECK(address_at(crtc, {0, 0, 0}) == 0x0020);
    CHECK(address_at(crtc, {20, 0, 47}) == 0x07fe);
    CHECK(address_at(crtc, {21, 0, 0}) == (r12 == 0x0c ? 0x4000 : 0x0000));
}

TEST_CASE("Types 0, 1, 3 and 4 take a start address written as late as the frame's last character") {
    Bench crtc{types({0, 1, 3, 4})};
    crtc.write_at({38, 7, 63}, R12, 0x10);
    CHECK(crtc.ma_at(frame_start) == new_page);
    CHECK(crtc.ma_at({1, 0, 0}) == new_page + 40);
}

TEST_CASE("On types 0, 2, 3 and 4 a start address written in row 0 waits a frame") {
    Bench crtc{types({0, 2, 3, 4})};
    crtc.write_at(frame_start, R12, 0x10);
    CHECK(crtc.ma_at({0, 1, 0}) == old_page);
    CHECK(crtc.ma_at({1, 0, 0}) == old_page + 40);
    CHECK(crtc.ma_at(frame_start) == new_page);
}

TEST_CASE("Type 1 loads the start address on every line of row 0, and the rest of the frame follows") {
    const Chip chip = types({1});
    const int c9 = GENERATE(0, 6);
    Bench crtc{chip};
    crtc.write_at({0, c9, 62}, R12, 0x10);
    CHECK(crtc.pins().ma == old_page + 63);
    CHECK(crtc.ma_at({0, c9 + 1, 0}) == new_page);
    CHECK(crtc.ma_at({2, 0, 0}) == new_page + 80);
}

TEST_CASE("Type 1 alone loads the start address when C4 overflows to 0") {
    const Chip chip = all_types();
    Bench crtc{chip, {{R9, 1}, {R12, 0}}};
    crtc.write_at({30, 0, 20}, R4, 19);
    CHECK(crtc.ma_at({0, 0, 0}) == (chip.type == 1 ? 0 : 128 * 40));
}

TEST_CASE("On type 1 a start address written on row 0's last line waits a frame") {
    Bench crtc{types({1})};
    crtc.write_at({0, 7, 0}, R12, 0x10);
    CHECK(crtc.ma_at({1, 0, 0}) == old_page + 40);
    CHECK(crtc.ma_at(frame_start) == new_page);
}

TEST_CASE(
    "With R1 above R0 the start address reaches every row on types 0, 3, 4, row 0 on type 1, none on 2") {
    const Chip chip = all_types();
    constexpr int saved = old_page + 30 * 40;
    Bench crtc{chip};
    crtc.write_at({30, 0, 10}, R1, 64);
    crtc.write(R12, 0x10);
    CHECK(crtc.ma_at(frame_start) == (chip.type == 2 ? saved : new_page));
    CHECK(crtc.ma_at({1, 0, 0}) == (chip.type == 1 || chip.type == 2 ? saved : new_page));
}

TEST_CASE("Type 2 takes the start address at C0=R1 of the final line") {
    const Chip chip = types({2});
    const int c0 = GENERATE(39, 41, 63);
    CAPTURE(c0);
    Bench crtc{chip};
    crtc.write_at({38, 7, c0}, R12, 0x10);
    CHECK(crtc.ma_at(frame_start) == (c0 < 40 ? new_page : old_page));
    crtc.finish_frame();
    CHECK(crtc.pins().ma == new_page);
}

TEST_CASE("With adjust lines, the final line for the start address is the last of them") {
    Bench crtc{all_types(), {{R4, 3}, {R5, 3}}};
    crtc.go_to({3, 7, 0});
    crtc.next_line(3);
    crtc.write(R12, 0x10);
    CHECK(crtc.finish_frame() == 1);
    CHECK(crtc.pins().ma == new_page);
}

TEST_CASE("On type 1 alone, raising R5 from 0 exactly at C0=R0 lets the start address load on any row") {
    const Chip chip = all_types();
    const auto [r5, c0] = GENERATE(table<int, int>({{0, 63}, {0, 62}, {1, 63}}));
    CAPTURE(r5, c0);
    Bench crtc{chip, {{R4, 7}, {R5, r5}}};
    crtc.write_at({5, 2, c0}, R5, 2);
    const bool reloads = chip.type == 1 && r5 == 0 && c0 == 63;
    CHECK(crtc.ma_at({5, 4, 0}) == (reloads ? old_page : old_page + 5 * 40));
}

TEST_CASE("Type 1 stops loading the start address on any row once it saves a row address or ends the frame") {
    Bench crtc{types({1})};
    SECTION("a row address") {
        crtc.write_at({5, 2, 63}, R5, 2);
        CHECK(crtc.ma_at({6, 1, 0}) == old_page + 40);
    }
    SECTION("the frame") {
        crtc.go_to_even_frame();
        crtc.write_at({3, 0, 10}, R1, 64);
        crtc.write_at({5, 2, 63}, R5, 2);
        CHECK(crtc.ma_at({20, 0, 0}) == old_page);
        CHECK(crtc.ma_at({1, 0, 0}) == old_page + 3 * 40);
    }
}

TEST_CASE("R12 and R13 are not latched as a pair") {
    Bench crtc{all_types()};
    crtc.write_at({38, 7, 20}, R12, 0x10);
    crtc.write_at({0, 0, 20}, R13, 0x55);
    CHECK(crtc.pins().ma == new_page + 21);
}

TEST_CASE("A flip written after row 0 and before the final line shows wholly in the next frame") {
    const Chip chip = all_types();
    const Position when =
        GENERATE(Position{1, 0, 0}, Position{12, 4, 0}, Position{30, 0, 1}, Position{38, 6, 59});
    CAPTURE(when);
    Bench crtc{chip};
    crtc.write_at(when, R12, 0x10);
    crtc.write(R13, 8);
    CHECK(crtc.ma_at({38, 7, 0}) == old_page + 38 * 40);
    CHECK(crtc.ma_at(frame_start) == new_page + 8);
    CHECK(crtc.ma_at({24, 7, 39}) == new_page + 8 + 999);
}

TEST_CASE("A flip written as VSYNC rises is next displayed 72 lines later") {
    Bench crtc{all_types()};
    crtc.wait_for(vsync);
    const Microseconds rise = crtc.now();
    crtc.write(R12, 0x10);
    crtc.wait_for(display);
    CHECK((crtc.now() - rise).count() == 72 * line);
    CHECK(crtc.pins().ma == new_page);
}

TEST_CASE("Two short frames split the screen between pages, with one VSYNC in 312 lines") {
    Bench crtc{all_types(), {{R3, 0x0e}}};
    const auto set_up_part = [&](int rows, int vsync_row, int next_page) {
        crtc.go_to({1, 0, 0});
        crtc.write(R4, rows - 1);
        crtc.write(R7, vsync_row);
        crtc.write(R12, next_page >> 8);
    };
    for (int field = 0; field < 2; ++field) {
        const Microseconds start = crtc.now();
        CHECK(crtc.pins().ma == old_page);
        set_up_part(12, 127, new_page);
        CHECK(crtc.lines_with(vsync) == "none");
        CHECK(crtc.pins().ma == new_page);
        set_up_part(27, 18, old_page);
        crtc.wait_for(vsync);
        CHECK((crtc.now() - start).count() == 240 * line);
        crtc.finish_frame();
        CHECK((crtc.now() - start).count() == 312 * line);
    }
}

TEST_CASE("With interlaced video RA steps by two from the frame's parity, in rows of half the lines") {
    const Chip chip = types({0, 1, 3, 4});
    Bench crtc{chip, {{R4, 3}, {R6, 3}, {R8, 3}, {R9, chip.type == 1 ? 7 : 6}}};
    crtc.go_to_even_frame();
    CHECK(crtc.next_lines(5) == "0.2 0.4 0.6 1.0 1.2");
    CHECK(crtc.pins().ma == old_page + 40);
    crtc.finish_frame();
    CHECK(crtc.next_lines(5) == "0.3 0.5 0.7 1.1 1.3");
    CHECK(crtc.pins().ma == old_page + 40);
}

TEST_CASE("With interlaced video type 2 keeps its rows whole and advances the address twice in each") {
    Bench crtc{types({2}), {{R4, 3}, {R6, 3}, {R8, 3}}};
    crtc.go_to_even_frame();
    for (const bool odd : {false, true}) {
        CHECK(crtc.next_lines(3) == (odd ? "0.3 0.5 0.7" : "0.2 0.4 0.6"));
        CHECK(crtc.pins().ma == old_page);
        CHECK(crtc.next_lines(4) == (odd ? "0.1 0.3 0.5 0.7" : "0.0 0.2 0.4 0.6"));
        CHECK(crtc.pins().ma == old_page + 40);
        CHECK(crtc.next_lines(1) == (odd ? "1.1" : "1.0"));
        CHECK(crtc.pins().ma == old_page + 80);
        crtc.finish_frame();
    }
}

TEST_CASE("Interlaced sync alone leaves RA and the start address as they were") {
    Bench crtc{all_types(), {{R4, 3}, {R8, 1}}};
    for (int frame = 0; frame < 2; ++frame) {
        CHECK(crtc.next_lines(3) == "0.1 0.2 0.3");
        crtc.finish_frame();
        CHECK(crtc.pins().ma == old_page);
    }
}

}  // namespace tribeam::crtc_test
