// From the Z80's writes to the monitor's picture.

#include <set>

#include "board/small_program.hpp"

using namespace tribeam;
using namespace tribeam::test;

namespace {

constexpr Rgb blue = colour(1);     // the border and pen 0
constexpr Rgb yellow = colour(24);  // pen 1
constexpr Rgb red = colour(6);      // pen 3

MachineState filled(MachineState state, std::uint8_t byte) {
    std::fill_n(state.memory.ram.begin() + 0xc000, block_size, byte);
    return state;
}

Picture picture_after(const MachineState& state, int fields, const MachineOptions& options) {
    Machine machine{state, options};
    run_fields(machine, fields);
    return machine.monitor().picture();
}

// Where a colour first shows in a line of the picture, or in a column.
int first_x(const Picture& picture, int y, Rgb rgb) {
    int x = 0;
    while (x < Picture::width && picture.at(x, y) != rgb) ++x;
    return x;
}

int first_y(const Picture& picture, int x, Rgb rgb) {
    int y = 0;
    while (y < Picture::height && picture.at(x, y) != rgb) ++y;
    return y;
}

}  // namespace

TEST_CASE("The usual display is 640x200 at x=64, y=39, and a character further left on the ASICs") {
    const auto type = static_cast<CrtcType>(GENERATE(range(0, 5)));
    const int left = is_asic(type) ? display_left - 16 : display_left;
    Picture expected;
    for (int y = 0; y < Picture::height; ++y) {
        for (int x = 0; x < Picture::width; ++x) {
            const bool inside = x >= left && x < left + 640 && y >= display_top && y < display_top + 200;
            expected.pixels[y * Picture::width + x] = inside ? red : blue;
        }
    }
    CAPTURE(type);
    CHECK((picture_after(filled(running({}, type), 0xff), 1, either_engine()) == expected));
}

TEST_CASE("Mode 2 shows &AA as 640 alternating columns, a tick early except on the Plus") {
    const auto [type, left] = GENERATE(
        table<CrtcType, int>({{CrtcType::um6845r, 63}, {CrtcType::plus_asic, 48}, {CrtcType::pre_asic, 47}}));
    const Picture picture =
        picture_after(filled(running(Code{}.out(0x7f00, 0x8e), type), 0xaa), 1, either_engine());
    for (int x = 0; x < Picture::width; ++x) {
        CAPTURE(x);
        REQUIRE(picture.at(x, 100) == (x >= left && x < left + 640 && (x - left) % 2 == 0 ? yellow : blue));
    }
}

TEST_CASE("An ink written during C0=n shows from the second byte of character n-1, or sooner on the Plus") {
    const bool plus = GENERATE(false, true);
    // The OUT is taken in the eighth of its nine microseconds. The Plus's field starts a character later.
    const Code code = Code{}.wait(time_of(50, 20) - 7 - (plus ? 1 : 0)).out(0x7f00, 0x4c);
    const Picture picture =
        picture_after(running(code, plus ? CrtcType::plus_asic : CrtcType::um6845r), 1, either_engine());
    CHECK(first_x(picture, display_top + 49, red) == Picture::width);
    CHECK(first_x(picture, display_top + 50, red) == display_left + 19 * 16 + (plus ? 4 - 16 : 8));
}

TEST_CASE("A mode waits for the end of the horizontal sync pulse, 6 us after HSYNC rises") {
    const auto [character, first_line] = GENERATE(table<int, int>({{51, 51}, {52, 52}}));
    const Code code = Code{}.wait(time_of(50, character) - 7).out(0x7f00, 0x8e);
    // &FF is pen 3 in mode 1, and pen 1 in mode 2.
    const Picture picture = picture_after(filled(running(code), 0xff), 1, either_engine());
    CHECK(first_y(picture, 300, yellow) == display_top + first_line);
}

TEST_CASE("A RAM write is seen by the video fetch of its own microsecond, and not by the one before") {
    const int late = GENERATE(0, 1);
    // The store writes in its fourth microsecond. Character 20 of line 8 is at &C078.
    const Code code = Code{}.wait(time_of(8, 20) - 5 + late).ld_a(0xff).store(0xc078);
    const Picture picture = picture_after(running(code), 1, either_engine());
    CHECK(picture.at(display_left + 20 * 16, display_top + 8) == (late == 0 ? red : blue));
}

TEST_CASE("A write to the next page, which the 32 KB carry is about to reach, is not seen early") {
    // From &0C00 the display carries into &4000 after 1,024 characters: at character 24 of line 200.
    const int late = GENERATE(0, 1);
    const Code code =
        Code{}.crtc(12, 0x0c).crtc(6, 27).wait(time_of(200, 24) - 36 - 5 + late).ld_a(0xff).store(0x4000);
    const Picture picture = picture_after(running(code), 1, either_engine());
    CHECK(picture.at(display_left + 24 * 16, display_top + 200) == (late == 0 ? red : blue));
}

TEST_CASE("The video reads the base 64 KB whatever the banking") {
    const Code code =
        Code{}.out(0x7f00, 0xc1).ld_a(0xff).store(0xc000).out(0x7f00, 0xc3).ld_a(0xff).store(0x4001);
    const Picture picture = picture_after(running(code), 1, either_engine());
    CHECK(first_x(picture, display_top, red) == display_left + 8);
}

// 14.3: a pulse that HSYNC cuts short ends 3 ticks into its microsecond, which moves its centre back a
// little.
TEST_CASE(
    "HSYNC widths from 6 up place the picture alike, and each microsecond less moves it 8 ticks right") {
    const auto [width, shift] = GENERATE(table<int, int>({{14, 0}, {6, 0}, {5, 6}, {4, 14}, {3, 22}}));
    CAPTURE(width);
    const Picture picture =
        picture_after(filled(running(Code{}.crtc(3, 0x80 + width)), 0xff), 2, either_engine());
    CHECK(first_x(picture, display_top, red) == display_left + shift);
}

TEST_CASE("The monitor's sync pulse starts 2 us after HSYNC and lasts 4 us at most") {
    const auto [width, length] = GENERATE(table<int, int>({{14, 4}, {6, 4}, {4, 2}, {2, 0}}));
    Machine machine{running(Code{}.crtc(3, 0x80 + width)), either_engine()};
    for (int character = 44; character < 60; ++character) {
        CAPTURE(width, character);
        machine.run_until(Microseconds{time_of(10, character) + 1});
        const int so_far = character >= 48 && character < 48 + length ? character - 47 : 0;
        CHECK(machine.monitor().state().pulse_length == so_far * ticks_per_character);
    }
}

TEST_CASE("R2 + 1 moves the picture a character left, and the flywheel takes some lines to follow") {
    const Code code = Code{}.wait(time_of(100, 0)).crtc(2, 47);
    const Picture picture = picture_after(filled(running(code), 0xff), 1, either_engine());
    std::set<int> lefts;
    for (int line = 0; line < 200; ++line) lefts.insert(first_x(picture, display_top + line, red));
    CHECK(first_x(picture, display_top + 100, red) == display_left);
    CHECK(first_x(picture, display_top + 130, red) == display_left - 16);
    CHECK(lefts.size() > 4);
    CHECK(*lefts.begin() == display_left - 16);
}

TEST_CASE("One frame of 104 lines throws the monitor out of lock, and the picture rolls until it is back") {
    Code code;
    code.wait(time_of(8, 0)).crtc(4, 12).crtc(7, 5).wait(100 * 64).crtc(4, 38).crtc(7, 30);
    Machine machine{filled(running(code), 0xff), either_engine()};
    run_fields(machine, 1);
    CHECK_FALSE(machine.monitor().field_was_locked());
    run_fields(machine, 1);
    CHECK(first_y(machine.monitor().picture(), 300, red) != display_top);
    run_fields(machine, 4);
    CHECK(machine.monitor().field_was_locked());
    CHECK(first_y(machine.monitor().picture(), 300, red) == display_top);
}

TEST_CASE("With frames of one line, and VSYNC forced through R7 every 312, each field still shows afresh") {
    Code code;
    code.crtc(7, 127).wait(time_of(0, 0) - 18).crtc(4, 0).crtc(9, 0).out(0x7f00, 0).out(0xbc00, 7);
    code.bytes({0x2e, 0x40});  // ld l,&40
    const int loop = code.here();
    code.out(0xbd00, 0).out(0xbd00, 127);
    code.ld_bc(0x7f00).bytes({0x7d, 0xee, 0x0c, 0x6f, 0xed, 0x79});  // [11] pen 0: toggle L, and out (c),a
    code.wait(312 * 64 - 18 - 11 - 3).jp(loop);

    Machine machine{running(code), either_engine()};
    run_fields(machine, 10);
    std::set<Rgb> seen;
    for (int field = 0; field < 2; ++field) {
        run_fields(machine, 1);
        CHECK(machine.monitor().field_was_locked());
        seen.insert(machine.monitor().picture().at(300, 100));
    }
    CHECK(seen == std::set{colour(13), red});
}

TEST_CASE("Without any sync, fields still end") {
    Machine machine{running(Code{}.crtc(2, 255).crtc(7, 127)), either_engine()};
    run_fields(machine, 3);
    CHECK(machine.field_start() == 3 * Monitor::longest_field * line_time);
    CHECK_FALSE(machine.monitor().field_was_locked());
}
