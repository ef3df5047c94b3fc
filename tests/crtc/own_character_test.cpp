// Writes that act in their own character. Numbers in brackets are sections of the CRTC Compendium.

#include "crtc/bench.hpp"

namespace tribeam::crtc_test {
namespace {

// The ticks that are black, counted from the first microsecond recorded. No ink of the usual ones is black.
std::string black_ticks(const std::vector<VideoSignal>& signals) {
    std::vector<bool> ticks;
    for (const VideoSignal& signal : signals) {
        for (const Rgb pixel : signal.pixels) ticks.push_back(pixel == 0);
    }
    return spans(ticks);
}

std::string sync_ticks(const std::vector<VideoSignal>& signals) {
    std::vector<bool> ticks;
    for (const VideoSignal& signal : signals) {
        for (int tick = 0; tick < ticks_per_character; ++tick)
            ticks.push_back((signal.sync >> tick & 1) != 0);
    }
    return spans(ticks);
}

std::string from_to(int first, int last) {
    return std::to_string(first) + '-' + std::to_string(last);
}

// The signal from a write's character on.
std::vector<VideoSignal> after_write(Bench& crtc, const Position& at, Register index, int value,
                                     int characters) {
    crtc.select(index);
    crtc.go_to(at);
    const std::vector<VideoSignal>& signals = crtc.record();
    crtc.out(write_port, value);
    crtc.step(characters - 1);
    return signals;
}

// By type: the tick at which HSYNC starts to blank, and the last that it blanks in the character where it
// ends.
constexpr std::array first_black{3, 4, 2, 0, 1};
constexpr std::array last_black{2, 3, 2, 0, 0};

TEST_CASE("Blanking starts and ends at each type's own pixel (9.3.4.3, 14.6)") {
    const Chip chip = all_types();
    Bench crtc{chip, {{R2, 10}, {R3, 2}}};
    crtc.go_to({5, 0, chip.asic() ? 11 : 10});
    const auto& signals = crtc.record();
    crtc.step(4);
    CHECK(black_ticks(signals) == from_to(first_black[chip.type], 32 + last_black[chip.type]));
}

TEST_CASE("VSYNC's blanking starts at each type's own pixel (16.2.1)") {
    const Chip chip = all_types();
    Bench crtc{chip};
    crtc.go_to({30, 0, 0});
    const auto& signals = crtc.record();
    crtc.step(2);
    CHECK(black_ticks(signals) == from_to(std::array{3, 4, 3, 0, 0}[chip.type], 31));
}

TEST_CASE("A monitor pulse that HSYNC cuts short is a few ticks over its microseconds (14.3)") {
    const Chip chip = types({0, 1, 2});
    const int width = GENERATE(2, 5, 6, 9);
    Bench crtc{chip, {{R3, width}}};
    crtc.go_to({5, 0, 46});
    const auto& signals = crtc.record();
    crtc.step(12);
    const int length = width < 6 ? 16 * (width - 2) + (chip.type == 1 ? 3 : 2) : 64;
    CHECK(sync_ticks(signals) == from_to(32, 31 + length));
}

TEST_CASE("R2 made equal to C0 starts HSYNC in that character, a quarter late after OUT (C),r (14.6)") {
    const Chip chip = all_types();
    Bench crtc{chip};
    const int start = std::array{7, 7, 6, 16, 17}[chip.type];
    const int end = 16 * (chip.asic() ? 15 : 14) + last_black[chip.type];
    CHECK(black_ticks(after_write(crtc, {5, 0, 20}, R2, 20, 20)) == from_to(start, end));
}

TEST_CASE("R2 made equal to C0 by OUTI starts HSYNC on time, and moved away by it starts none (14.6.1)") {
    const Chip chip = types({0, 1, 2});
    const bool matches = GENERATE(true, false);
    Bench crtc{chip, {{R2, matches ? 46 : 20}, {R3, 2}}};
    crtc.go_to({5, 0, 0});
    const auto& signals = crtc.record();
    crtc.write_early_at({5, 0, 20}, R2, matches ? 20 : 46);
    crtc.step(4);
    CHECK(black_ticks(signals) ==
          (matches ? from_to(320 + first_black[chip.type], 352 + last_black[chip.type]) : "none"));
}

TEST_CASE("R3l made equal to C3l ends HSYNC in that character (14.4.1, 14.4.4)") {
    Bench crtc{types({0, 1, 2}), {{R2, 11}, {R3, 10}}};
    CHECK(black_ticks(after_write(crtc, {5, 0, 16}, R3, 5, 20)) == "0-6");
}

TEST_CASE("An ASIC counts C3l from its delayed pin (14.4.3)") {
    Bench crtc{types({3, 4}), {{R2, 11}, {R3, 10}}};
    crtc.select(R3);
    crtc.go_to({5, 0, 12});
    CHECK(crtc.pins().hsync);
    crtc.out(write_port, 1);
    CHECK_FALSE(crtc.pins().hsync);
}

TEST_CASE("R3l=0 in HSYNC's first character leaves a few ticks of it, or none after OUTI (14.4.4)") {
    const Chip chip = types({0, 1});
    Bench crtc{chip};
    SECTION("OUT (C),r") {
        CHECK(black_ticks(after_write(crtc, {5, 0, 46}, R3, 0, 17)) == (chip.type == 0 ? "3-6" : "4-6"));
    }
    SECTION("OUTI") {
        crtc.go_to({5, 0, 0});
        const auto& signals = crtc.record();
        crtc.write_early_at({5, 0, 46}, R3, 0);
        crtc.step(16);
        CHECK(black_ticks(signals) == "none");
    }
}

TEST_CASE("R3l=0 stops type 1's HSYNC at once in any character (14.4.2)") {
    Bench crtc{types({1})};
    CHECK(black_ticks(after_write(crtc, {5, 0, 50}, R3, 0, 10)) == "0-6");
}

TEST_CASE("C0=R2 just as HSYNC would end adds 16 characters to it, except on type 0 (15.3)") {
    const Chip chip = all_types();
    Bench crtc{chip, {{R2, 11}, {R3, 10}}};
    crtc.write_at({5, 0, 15}, R2, 21);
    crtc.wait_out(hsync);
    CHECK(crtc.state().c0 == std::array{21, 37, 37, 38, 38}[chip.type]);
}

TEST_CASE("HSYNC never ends with R0=R2=0 and R3l=1, except on type 0 (15.3.2)") {
    const Chip chip = all_types();
    Bench crtc{chip, {{R2, 0}, {R3, 1}}};
    crtc.write_at({5, 0, 0}, R0, 0);
    crtc.step(2);
    int high = 0;
    for (int n = 0; n < 100; ++n, crtc.step()) high += crtc.pins().hsync ? 1 : 0;
    CHECK(high == (chip.type == 0 ? 50 : 100));
}

TEST_CASE("Where two HSYNCs join, type 1 gives the monitor a second pulse and type 2 does not (15.3.4)") {
    const Chip chip = types({1, 2});
    Bench crtc{chip, {{R2, 11}, {R3, 10}}};
    const auto signals = after_write(crtc, {5, 0, 15}, R2, 21, 30);
    CHECK(sync_ticks(signals) == (chip.type == 1 ? "0-31 128-191" : "0-31"));
    CHECK(black_ticks(signals) == from_to(0, 352 + last_black[chip.type]));
}

TEST_CASE("On type 0 a new R3l at the join starts another HSYNC, with C3l running on (15.3.3)") {
    Bench crtc{types({0}), {{R2, 11}, {R3, 10}}};
    crtc.write_at({5, 0, 15}, R2, 21);
    CHECK(black_ticks(after_write(crtc, {5, 0, 21}, R3, 1, 12)) == "0-2 7-114");
}

TEST_CASE("R1 made equal to C0 begins the border, except on an ASIC (17.5)") {
    const Chip chip = all_types();
    Bench crtc{chip};
    crtc.write_at({5, 0, 0}, R1, 0);
    CHECK(display(crtc.pins()) == chip.asic());
}

TEST_CASE("R1 moved away at C0=R1 cancels the save of MA' on type 1 alone (17.4.2, 17.4.3)") {
    const Chip chip = all_types();
    Bench crtc{chip};
    crtc.write_at({5, 7, 40}, R1, 255);
    CHECK(crtc.ma_at({6, 0, 0}) == (chip.type == 1 ? 0x30c8 : 0x30f0));
}

TEST_CASE("Type 2 takes R12 until C0=R1 of the last line, inclusive (20.3.3)") {
    const int c0 = GENERATE(40, 41);
    Bench crtc{types({2})};
    crtc.write_at({38, 7, c0}, R12, 0x10);
    CHECK(crtc.ma_at(frame_start) == (c0 == 40 ? 0x1000 : 0x3000));
}

TEST_CASE("R6 is compared in the character of its write, except on an ASIC (18.1)") {
    const Chip chip = all_types();
    Bench crtc{chip};
    crtc.write_at({10, 7, 63}, R6, 10);
    CHECK(crtc.lines_with(display) == (chip.asic() ? "0-223" : "none"));
}

TEST_CASE("R7 made equal to C4 blanks from that character, and on type 0 from the next (16.2.1)") {
    const Chip chip = types({0, 1, 2});
    Bench crtc{chip};
    CHECK(black_ticks(after_write(crtc, {5, 0, 20}, R7, 5, 2)) == (chip.type == 0 ? "19-31" : "7-31"));
}

// Which bytes are border, from the microsecond of a write on. Each shows a microsecond after its fetch.
std::string border_bytes(Bench& crtc, const Position& at, int r8) {
    std::ranges::fill(crtc.ram(), 0xff);
    std::vector<bool> bytes;
    for (const VideoSignal& signal : after_write(crtc, at, R8, r8, 4)) {
        for (const int tick : {4, 12}) bytes.push_back(signal.pixels[tick] == rgb_of(hardware_colour_of(1)));
    }
    return spans(bytes);
}

TEST_CASE("Clearing the skew drops a delayed border, and setting it doubles one (19.2.5)") {
    const int before = GENERATE(0x10, 0);
    Bench crtc{types({0}), {{R1, 63}, {R2, 20}, {R8, before}}};
    if (before == 0x10) CHECK(border_bytes(crtc, {5, 1, 0}, 0) == "none");
    if (before == 0) CHECK(border_bytes(crtc, {5, 1, 63}, 0x10) == "2-5");
}

TEST_CASE("OUTI to R0 acts a character sooner on type 1 (13.6, 13.7.1.1)") {
    const Chip chip = all_types();
    Bench crtc{chip};
    crtc.write_early_at({5, 0, 64}, R0, 127);
    CHECK(crtc.state().c0 == (chip.type == 1 ? 65 : 1));
}

TEST_CASE("On type 3, R4=0 by an OUT that also selects a ROM comes before C4's reset (12.5)") {
    const Chip chip = types({3, 4});
    const int port = GENERATE(0x0100, 0x2100);
    Bench crtc{chip};
    crtc.select(R4);
    crtc.go_to({38, 7, 63});
    crtc.port_cycle({.fall = crtc.now() + Ticks{2}, .rise = crtc.now() + Ticks{24}}, port, 0, false);
    CHECK(crtc.state().c4 == (chip.type == 3 && port == 0x0100 ? 39 : 0));
}

constexpr std::uint16_t gate_array_port = 0x7f00;

void tell_gate_array(Bench& crtc, int value) {
    crtc.port_cycle({.fall = crtc.now(), .rise = crtc.now() + Ticks{8}}, gate_array_port, value, false);
}

TEST_CASE("In mode 2, type 4 shows a new ink a pixel sooner (9.2.2)") {
    const Chip chip = types({1, 3, 4});
    const int mode = GENERATE(1, 2);
    Bench crtc{chip};
    tell_gate_array(crtc, 0x8c | mode);
    crtc.go_to({5, 0, 10});
    const auto& signals = crtc.record();
    tell_gate_array(crtc, 0x54);  // pen 0 to black
    CHECK(black_ticks(signals) == from_to(chip.type == 3 ? 4 : chip.type == 4 && mode == 2 ? 7 : 8, 15));
}

TEST_CASE("After an HSYNC of 2, one pixel of the old mode may show before the new (9.3.4.1)") {
    const Chip chip = types({0, 1, 2, 4});
    Bench crtc{chip, {{R2, 10}, {R3, 2}}};
    // Pen 1 in mode 2. What is left of it in mode 0 includes pen 5, which must not be black.
    std::ranges::fill(crtc.ram(), 0xff);
    for (const int value : {0x05, 0x4b, 0x8e}) tell_gate_array(crtc, value);
    crtc.go_to({5, 0, 0});
    tell_gate_array(crtc, 0x8c);
    crtc.go_to_c0(chip.asic() ? 13 : 12);
    const auto& signals = crtc.record();
    crtc.step();
    std::string modes;
    for (const Rgb pixel : std::span{signals[0].pixels}.first(8))
        modes += pixel == 0 ? '-' : pixel == rgb_of(hardware_colour_of(24)) ? '2' : '0';
    CHECK(modes == (chip.type == 1 ? "----0000" : chip.type == 4 ? "-2000000" : "---20000"));
}

}  // namespace
}  // namespace tribeam::crtc_test
