// The CRTC as the Z80 sees it: what can be written and read, and when.

#include "crtc/bench.hpp"

namespace tribeam::crtc_test {
namespace {

constexpr int floating = 0xff;
constexpr int status_1 = 2;  // indices, on types 3 and 4
constexpr int status_2 = 3;

enum class Form { port_c, port_n, block };  // OUT (C),r; OUT (n),A; OUTI; and the three INs like them

// The I/O cycle of an instruction whose first microsecond is `start`.
IorqPulse pulse_of(Form form, bool is_read, Microseconds start) {
    BusClock clock{start};
    clock.opcode_fetch();
    if (form == Form::port_n) {
        clock.memory_access();
    } else {
        clock.opcode_fetch();
    }
    if (form == Form::block) {
        clock.idle(TStates{1});
        if (!is_read) clock.memory_access();
    }
    return clock.port_pulse();
}

// Which of the next characters, counted from 0, read a bit of the selected register at this level.
std::string characters_with_bit(Bench& crtc, int bit, int level, int characters = line) {
    std::vector<bool> samples;
    for (; characters > 0; --characters) samples.push_back((crtc.in(read_port) >> bit & 1) == level);
    return spans(samples);
}

int status_at(Bench& crtc, const Position& position) {
    crtc.go_to(position);
    return crtc.in(status_port);
}

}  // namespace

TEST_CASE("Each register keeps only its own bits") {
    const Chip chip = all_types();
    const auto [index, bits] = GENERATE(table<int, int>({{0, 8},
                                                         {1, 8},
                                                         {2, 8},
                                                         {3, 8},
                                                         {4, 7},
                                                         {5, 5},
                                                         {6, 7},
                                                         {7, 7},
                                                         {9, 5},
                                                         {10, 7},
                                                         {11, 5},
                                                         {12, 6},
                                                         {13, 8},
                                                         {14, 6},
                                                         {15, 8}}));
    CAPTURE(index);
    Bench crtc{chip, {{R4, 1}}};
    crtc.write(index, 0xff);
    CHECK(crtc.state().r.at(index) == (1 << bits) - 1);
}

TEST_CASE("Bits beyond a register's width do not change the frame") {
    Bench crtc{all_types(), {{R3, 0x0e}}};
    for (const auto& [index, value] : Bench::Settings{
             {R4, 0x80 + 9}, {R5, 0xe0 + 1}, {R6, 0x80 + 2}, {R7, 0x80 + 3}, {R9, 0xe0 + 3}, {R12, 0xd0}}) {
        crtc.write(index, value);
    }
    CHECK(crtc.finish_frame() == 41);
    CHECK(crtc.pins().ma == 0x1000);
    CHECK(crtc.lines_with(display) == "0-7");
    CHECK(crtc.lines_with(vsync) == "12-27");
}

TEST_CASE("The index has five bits") {
    Bench crtc{all_types(), {{R4, 1}}};
    crtc.write(0xe0 + R15, 0x5a);
    CHECK(crtc.read(R15) == 0x5a);
}

TEST_CASE("Writes to indices 16-31 change no register") {
    Bench crtc{all_types(), {{R4, 1}}};
    const auto before = crtc.state().r;
    const int light_pen_high = crtc.read(R16);
    const int light_pen_low = crtc.read(R17);
    for (int index = 16; index < 32; ++index) crtc.write(index, 0x15);
    CHECK(crtc.state().r == before);
    CHECK(crtc.read(R16) == light_pen_high);
    CHECK(crtc.read(R17) == light_pen_low);
}

TEST_CASE("The CRTC answers whenever A14 is low, and A9-8 choose the function") {
    Bench crtc{all_types(), {{R4, 1}}};
    for (const auto& [port, value] :
         {std::pair{0x80ff, 15}, {0x01ff, 0x5a}, {0xfd00, 1}, {0xfc00, 14}, {0xbe00, 2}, {0xbf00, 3}}) {
        crtc.out(port, value);
        crtc.step();
    }
    CHECK(crtc.in(0x8355) == 0x5a);
    CHECK(crtc.in(0xff00) == floating);
}

TEST_CASE("An IN from the select or write port stores what is on the bus") {
    Bench crtc{all_types(), {{R4, 1}}};
    crtc.port_cycle(crtc.short_pulse(), select_port, R15, true);
    crtc.step();
    crtc.in(write_port);
    CHECK(crtc.read(R15) == floating);
}

TEST_CASE("Type 0 reads back R12-R15, and types 1 and 2 only R14 and R15. Other registers give 0") {
    const Chip chip = types({0, 1, 2});
    Bench crtc{chip, {{R5, 1}, {R8, 2}, {R10, 10}, {R11, 11}, {R12, 12}, {R13, 13}, {R14, 14}, {R15, 15}}};
    const int first_readable = chip.type == 0 ? R12 : R14;
    for (int index = 0; index < 31; ++index) {
        if (index == R16 || index == R17) continue;
        CAPTURE(index);
        CHECK(crtc.read(index) == (index >= first_readable && index <= R15 ? index : 0));
    }
}

TEST_CASE("Of types 0-2, only type 1 reads something from R31") {
    const Chip chip = types({0, 1, 2});
    Bench crtc{chip, {{R4, 1}}};
    CHECK((crtc.read(31) != 0) == (chip.type == 1));
}

TEST_CASE("The firmware's &C0 in R14 reads back as 0") {
    Bench crtc{all_types(), {{R4, 1}, {R14, 0x3f}}};
    crtc.write(R14, 0xc0);
    CHECK(crtc.read(R14) == 0);
}

TEST_CASE("Types 3 and 4 decode three index bits on reads, at &BExx as at &BFxx") {
    const Chip chip = types({3, 4});
    const std::uint16_t port = GENERATE(as<std::uint16_t>{}, status_port, read_port);
    Bench crtc{chip, {{R12, 12}, {R13, 13}, {R14, 14}, {R15, 15}}};
    const std::array expected{crtc.read(R16), crtc.read(R17), 0x5e, 0x37, 12, 13, 14, 15};
    const std::array known_bits{0xff, 0xff, 0x5f, 0xf7, 0xff, 0xff, 0xff, 0xff};
    for (int index = 0; index < 32; ++index) {
        CAPTURE(port, index);
        crtc.select(index);
        crtc.go_to({index, 1, 10});
        CHECK((crtc.in(port)&known_bits.at(index % 8)) == expected.at(index % 8));
    }
}

TEST_CASE("On types 0 and 2, &BExx floats") {
    Bench crtc{types({0, 2})};
    crtc.select(R14);
    CHECK(status_at(crtc, {1, 0, 0}) == floating);
    CHECK(status_at(crtc, {26, 0, 0}) == floating);
}

TEST_CASE("Type 1's status has bit 5 set from row R6 to the end of the frame, and no other") {
    Bench crtc{types({1})};
    CHECK(status_at(crtc, {24, 7, 63}) == 0);
    CHECK(status_at(crtc, {25, 0, 0}) == 0x20);
    CHECK(status_at(crtc, {38, 7, 63}) == 0x20);
    CHECK(status_at(crtc, frame_start) == 0);
}

TEST_CASE("Type 1's status has bit 6 set from power-on until R16 or R17 is read (21.3.1)") {
    Bench crtc{power_on_machine(CrtcType::um6845r, 64), types({1})};
    const Register index = GENERATE(R15, R16, R17);
    crtc.select(index);
    CHECK(status_at(crtc, {1, 0, 0}) == 0x40);
    crtc.read(index);
    CHECK(status_at(crtc, {2, 0, 0}) == (index == R15 ? 0x40 : 0));
}

TEST_CASE("Type 1's status changes only at a line end") {
    Bench crtc{types({1})};
    crtc.write_at({10, 2, 20}, R6, 10);
    CHECK(status_at(crtc, {10, 2, 63}) == 0);
    CHECK(status_at(crtc, {10, 3, 0}) == 0x20);
}

TEST_CASE("Type 1's status ignores the border that R6=0 forces") {
    Bench crtc{types({1})};
    crtc.write_at({10, 2, 20}, R6, 0);
    CHECK(status_at(crtc, {11, 0, 10}) == 0);
}

TEST_CASE("Status 1 of types 3 and 4 marks C0 = R0, R0/2, R1-1, R2 and R2+R3l, and has bit 6 set") {
    Bench crtc{types({3, 4})};
    crtc.select(status_1);
    crtc.next_line();
    CHECK(characters_with_bit(crtc, 0, 1) == "63");
    CHECK(characters_with_bit(crtc, 1, 0) == "31");
    CHECK(characters_with_bit(crtc, 2, 0) == "39");
    CHECK(characters_with_bit(crtc, 3, 0) == "46");
    CHECK(characters_with_bit(crtc, 4, 0) == "60");
    CHECK(characters_with_bit(crtc, 6, 1) == "0-63");
}

TEST_CASE("Status 1 bit 5 of types 3 and 4 is low on VSYNC's last line, and with R3h=0 also outside VSYNC") {
    const int r3h = GENERATE(0, 1, 8);
    Bench crtc{types({3, 4}), {{R3, r3h << 4 | 14}}};
    crtc.select(status_1);
    crtc.go_to({29, 7, 0});
    const auto lines = [](int first, int last) {
        return std::to_string(first * line) + '-' + std::to_string((last + 1) * line - 1);
    };
    CHECK(characters_with_bit(crtc, 5, 0, 20 * line) ==
          (r3h == 0 ? lines(0, 0) + ' ' + lines(16, 19) : lines(r3h, r3h)));
}

TEST_CASE("Status 1 bit 7 of types 3 and 4 is low when the next MA's low byte is 0") {
    Bench crtc{types({3, 4})};
    crtc.select(status_1);
    const auto low_on = [&](int c4, int c9) {
        crtc.go_to({c4, c9, 0});
        return characters_with_bit(crtc, 7, 0);
    };
    CHECK(low_on(0, 6) == "63");  // back to &3000
    CHECK(low_on(0, 7) == "none");
    CHECK(low_on(6, 1) == "15");      // &30F0 + 16
    CHECK(low_on(31, 7) == "39 63");  // &3500, which row 32 starts from
    CHECK(low_on(38, 7) == "15 63");  // &3600, then the start address
}

TEST_CASE("Status 2 of types 3 and 4 marks the last character before the frame end, row R6 and row R7") {
    Bench crtc{types({3, 4}), {{R4, 4}, {R6, 2}, {R7, 3}}};
    constexpr int row = 8 * line;
    crtc.select(status_2);
    crtc.finish_frame();
    CHECK(characters_with_bit(crtc, 0, 0, 5 * row) == std::to_string(5 * row - 1));
    CHECK(characters_with_bit(crtc, 1, 0, 5 * row) == std::to_string(2 * row - 1));
    CHECK(characters_with_bit(crtc, 2, 0, 5 * row) == std::to_string(3 * row - 1));
}

TEST_CASE("With an adjust, status 2 marks the rows' end in bit 0 and the adjust's end in bit 4") {
    const auto [bit, level, lines] = GENERATE(table<int, int, int>({{0, 0, 16}, {4, 1, 24}}));
    Bench crtc{types({3, 4}), {{R4, 1}, {R5, 8}}};
    crtc.select(status_2);
    crtc.finish_frame();
    CHECK(characters_with_bit(crtc, bit, level, 24 * line) == std::to_string(lines * line - 1));
}

TEST_CASE("Status 2 bit 3 of types 3 and 4 toggles every 16 frames") {
    Bench crtc{types({3, 4}), {{R4, 1}, {R9, 0}}};
    crtc.select(status_2);
    const auto frames_to_toggle = [&] {
        const int before = crtc.in(read_port)&8;
        int frames = 0;
        for (; frames < 40 && (crtc.in(read_port)&8) == before; ++frames) crtc.finish_frame();
        return frames;
    };
    frames_to_toggle();
    CHECK(frames_to_toggle() == 16);
    CHECK(frames_to_toggle() == 16);
}

TEST_CASE("Status 2 of types 3 and 4 marks C9=R9 and the characters before C9=0. Bit 4 is set, bit 6 clear") {
    Bench crtc{types({3, 4}), {{R9, 2}}};
    crtc.select(status_2);
    crtc.go_to({1, 0, 0});
    CHECK(characters_with_bit(crtc, 4, 1, 3 * line) == "0-191");
    CHECK(characters_with_bit(crtc, 5, 0, 3 * line) == "128-191");
    CHECK(characters_with_bit(crtc, 6, 0, 3 * line) == "0-191");
    CHECK(characters_with_bit(crtc, 7, 1, 3 * line) == "0-62 191");
}

TEST_CASE("Reading R12, index 20 and the status port tells types 0, 1, 2 and the ASICs apart") {
    const Chip chip = all_types();
    Bench crtc{chip, {{R12, 0}}};
    crtc.write(R12, 0x30);
    CHECK(crtc.read(R12) == (chip.type == 1 || chip.type == 2 ? 0 : 0x30));
    CHECK(crtc.read(20) == (chip.asic() ? 0x30 : 0));
    const int toggled = status_at(crtc, {1, 0, 0}) ^ status_at(crtc, {30, 0, 0});
    CHECK(toggled == (chip.type == 1 ? 0x20 : 0));
}

TEST_CASE("OUT (n),A lands in its microsecond 3, OUTI in 5, and OUT (C),r in 3, or 4 on types 3 and 4") {
    const Chip chip = all_types();
    const auto [form, microsecond] = GENERATE_COPY(
        table<Form, int>({{Form::port_c, chip.asic() ? 4 : 3}, {Form::port_n, 3}, {Form::block, 5}}));
    const bool in_time = GENERATE(true, false);
    CAPTURE(form, in_time);
    Bench crtc{chip, {{R4, 1}}};
    crtc.select(R0);
    crtc.go_to_c0(21);
    const bool is_sooner = chip.type == 1 && form != Form::port_c;  // R0 alone: 13.7.1.1
    const int landing_c0 = 20 + microsecond - (is_sooner ? 1 : 0);
    crtc.port_cycle(pulse_of(form, false, crtc.now()), write_port, in_time ? landing_c0 : landing_c0 - 1,
                    false);
    crtc.go_to_c0(10);
    CHECK(crtc.state().c9 == (in_time ? 1 : 0));
}

TEST_CASE("IN r,(C) and INI read in their microsecond 4, and IN A,(n) in 3") {
    const Chip chip = types({1, 3, 4});
    const auto [form, microsecond] =
        GENERATE(table<Form, int>({{Form::port_c, 4}, {Form::port_n, 3}, {Form::block, 4}}));
    const bool early = GENERATE(true, false);
    CAPTURE(form, early);
    Bench crtc{chip, {{R4, 3}, {R6, 2}}};
    crtc.select(status_2);
    // Bit 5 rises as row 2 starts: on type 1 for the border, on the others because C9 leaves R9.
    crtc.go_to({1, 7, (early ? 64 : 65) - microsecond});
    const int status = crtc.port_cycle(pulse_of(form, true, crtc.now()), status_port, floating, true);
    CHECK((status & 0x20) == (early ? 0 : 0x20));
}

TEST_CASE("An OUT to R12, moved across the frame's end a NOP at a time, meets one sharp boundary") {
    const Chip chip = types({0, 1, 3, 4});
    const int nops = GENERATE(range(0, 8));
    CAPTURE(nops);
    Bench crtc{chip, {{R4, 1}}};
    crtc.select(R12);
    crtc.go_to({1, 7, 56 + nops});
    crtc.port_cycle(pulse_of(Form::port_c, false, crtc.now()), write_port, 0x10, false);
    const int landing_c0 = 56 + nops + (chip.asic() ? 3 : 2);
    CHECK(crtc.ma_at({0, 0, 10}) == (landing_c0 <= 63 ? 0x100a : 0x300a));
}

}  // namespace tribeam::crtc_test
