// Parity, and the three ways to count interlaced lines. Numbers in brackets are sections of the CRTC
// Compendium.

#include "crtc/bench.hpp"

namespace tribeam::crtc_test {
namespace {

void go_to_frame(Bench& crtc, bool is_even) {
    is_even ? crtc.go_to_even_frame() : crtc.go_to_odd_frame();
}

TEST_CASE("Interlaced rows of odd height take turns with the odd line out (19.5.2, 19.5.3, 19.5.5)") {
    const Chip chip = types({0, 1, 3, 4});
    const bool is_even = GENERATE(true, false);
    Bench crtc{chip, {{R8, 3}, {R9, chip.type == 1 ? 8 : 7}}};
    go_to_frame(crtc, is_even);
    CHECK(crtc.pins().ra == (is_even ? 0 : 1));
    CHECK(crtc.next_lines(9) ==
          (is_even ? "0.2 0.4 0.6 0.8 1.1 1.3 1.5 1.7 2.0" : "0.3 0.5 0.7 1.0 1.2 1.4 1.6 1.8 2.1"));
}

TEST_CASE("With such rows, an odd R7 in an odd frame gives VSYNC a line late, except on type 1 (16.5)") {
    const Chip chip = types({0, 1, 3, 4});
    Bench crtc{chip, {{R7, 1}, {R8, 3}, {R9, chip.type == 1 ? 8 : 7}}};
    crtc.go_to_odd_frame();
    crtc.wait_for(vsync);
    CHECK(crtc.state().c0 == 0);
    CHECK(crtc.pins().ra == (chip.type == 1 ? 0 : 2));
    crtc.finish_frame();
    crtc.wait_for(vsync);
    CHECK(crtc.state().c0 == 31);
    CHECK(crtc.pins().ra == 1);
}

TEST_CASE("Skew 3 leaves interlace on, although 19.2 suspects otherwise") {
    Bench crtc{types({0, 3, 4}), {{R8, 0x33}, {R9, 6}}};
    crtc.go_to_even_frame();
    CHECK(crtc.next_lines(4) == "0.2 0.4 0.6 1.0");
}

TEST_CASE("Types 0 and 2 turn the parity only after C4 has met R6 (19.5.2, 19.6.1)") {
    const Chip chip = types({0, 2});
    const bool is_even = GENERATE(true, false);
    Bench crtc{chip, {{R8, 1}}};
    go_to_frame(crtc, is_even);
    crtc.write(R6, 127);
    for (int frame = 0; frame < 3; ++frame) CHECK(crtc.finish_frame() == (is_even ? 312 : 313));
}

TEST_CASE("On type 1, interlaced video on and off sets the parity and C9's low bit (19.5.3)") {
    struct Row {
        bool is_even;
        int r9, c4, c9;
        int ra_while_on;
        bool ends_even;
    };
    const Row row = GENERATE(values<Row>({{false, 7, 5, 2, 2, true},
                                          {false, 7, 5, 3, 3, false},
                                          {true, 7, 5, 3, 2, true},
                                          {true, 6, 5, 2, 3, true},
                                          {false, 6, 5, 2, 3, true},
                                          {false, 6, 5, 3, 2, false}}));
    Bench crtc{types({1}), {{R9, row.r9}}};
    go_to_frame(crtc, row.is_even);
    crtc.write_at({row.c4, row.c9, 10}, R8, 3);
    CHECK(crtc.pins().ra == row.ra_while_on);
    crtc.write(R8, 0);
    CHECK(crtc.frame_is_even() == row.ends_even);
    CHECK(crtc.pins().ra == (row.ends_even ? 2 : 3));
}

TEST_CASE("Type 0 doubles RA from the next line, and may so miss the row's end (19.8.1)") {
    Bench crtc{types({0}), {{R9, 6}}};
    crtc.go_to_even_frame();
    crtc.write_at({5, 3, 20}, R8, 3);
    CHECK(crtc.pins().ra == 3);
    CHECK(crtc.next_lines(17) ==
          "5.8 5.10 5.12 5.14 5.16 5.18 5.20 5.22 5.24 5.26 5.28 5.30 5.0 5.2 5.4 5.6 6.0");
}

TEST_CASE("Type 0 takes the parity into R9 on the line of the write (19.8.1)") {
    const bool is_even = GENERATE(true, false);
    Bench crtc{types({0}), {{R9, 6}}};
    go_to_frame(crtc, is_even);
    crtc.write_at({5, 6, 20}, R8, 3);
    CHECK(crtc.next_lines(1) == (is_even ? "6.0" : "5.15"));
}

TEST_CASE("On leaving, type 0 holds RA to the line's end and compares that with R9 (19.8.1)") {
    const bool is_even = GENERATE(true, false);
    Bench crtc{types({0}), {{R8, 3}, {R9, 6}}};
    go_to_frame(crtc, is_even);
    crtc.write_at({5, 3, 20}, R8, 0);
    CHECK(crtc.pins().ra == (is_even ? 6 : 7));
    CHECK(crtc.next_lines(4) == (is_even ? "6.0 6.1 6.2 6.3" : "5.4 5.5 5.6 6.0"));
}

TEST_CASE("Types 1, 3 and 4 keep C9 through a change of R8, and only step differently (19.8.2, 19.8.4)") {
    const Chip chip = types({1, 3, 4});
    Bench crtc{chip, {{R9, chip.type == 1 ? 7 : 6}}};
    crtc.go_to_even_frame();
    crtc.write_at({5, 4, 20}, R8, 3);
    CHECK(crtc.pins().ra == 4);
    CHECK(crtc.next_lines(4) == "5.6 6.0 6.2 6.4");
    crtc.write(R8, 0);
    CHECK(crtc.next_lines(2) == "6.5 6.6");
}

TEST_CASE("An ASIC takes the lines' parity from C9 until the next frame (19.8.4)") {
    Bench crtc{types({3, 4}), {{R9, 6}}};
    crtc.go_to_even_frame();
    crtc.write_at({5, 3, 20}, R8, 3);
    CHECK(crtc.next_lines(4) == "5.5 5.7 6.1 6.3");
}

TEST_CASE("An ASIC's interlace line has C9=0, also after an adjust (19.6.4)") {
    Bench crtc{types({3, 4}), {{R5, 2}, {R8, 1}}};
    crtc.go_to_even_frame();
    crtc.go_to({38, 7, 0});
    CHECK(crtc.next_lines(4) == "38.0 38.1 38.0 0.0");
}

TEST_CASE("With R7=0, an ASIC delays VSYNC by the frame that has ended (19.7.2, 19.7.3)") {
    const Chip chip = all_types();
    const bool is_even = GENERATE(true, false);
    Bench crtc{chip, {{R7, 0}, {R8, 1}}};
    go_to_frame(crtc, is_even);
    CHECK(crtc.wait_for(vsync) == (is_even != chip.asic() ? 31 : 0));
}

TEST_CASE("In an even interlaced frame a written VSYNC waits for the half line too (19.7.1)") {
    Bench crtc{types({0, 1, 2}), {{R8, 1}}};
    crtc.go_to_even_frame();
    crtc.write_at({5, 0, 10}, R7, 5);
    crtc.wait_for(vsync);
    CHECK(crtc.position() == Position{5, 0, 31});
}

TEST_CASE("Type 2 saves MA' after each whole half row (19.8.3)") {
    const int r9 = GENERATE(6, 7);
    Bench crtc{types({2}), {{R8, 3}, {R9, r9}}};
    CHECK(crtc.ma_at({0, 4, 0}) == 0x3028);
    CHECK(crtc.ma_at({1, 0, 0}) == (r9 == 6 ? 0x3028 : 0x3050));
}

TEST_CASE("On type 2, R8=0 during the interlace line cancels the frame's end (11.9)") {
    Bench crtc{types({2}), {{R8, 3}}};
    crtc.go_to_even_frame();
    crtc.write_at({39, 0, 20}, R8, 0);
    CHECK(crtc.next_lines(8) == "39.1 39.2 39.3 39.4 39.5 39.6 39.7 40.0");
}

TEST_CASE("On type 2, R8=3 on an odd frame's first line makes that an extra line (19.6.3)") {
    const bool is_even = GENERATE(true, false);
    Bench crtc{types({2})};
    go_to_frame(crtc, is_even);
    crtc.write_at({0, 0, 10}, R8, 3);
    CHECK(crtc.next_lines(2) == (is_even ? "0.2 0.4" : "0.1 0.3"));
}

TEST_CASE("On type 2, R8 changes the address in its own character (19.5.4)") {
    Bench crtc{types({2})};
    crtc.go_to_even_frame();
    std::fill_n(crtc.ram().begin() + 0xc000 + 6 * 0x800, 0x800, 0xff);
    crtc.select(R8);
    crtc.go_to({5, 3, 20});
    const auto& signals = crtc.record();
    crtc.out(write_port, 3);
    crtc.step();
    // A character shows a microsecond after its fetch.
    CHECK(signals[0].pixels[0] == rgb_of(hardware_colour_of(1)));
    CHECK(signals[1].pixels[0] == rgb_of(hardware_colour_of(6)));
}

}  // namespace
}  // namespace tribeam::crtc_test
