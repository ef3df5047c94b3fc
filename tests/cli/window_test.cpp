// The real window, on an X server of the test's own.

#include <catch2/catch.hpp>
#include <csignal>

#include "board/small_program.hpp"
#include "cli/virtual_display.hpp"
#include "cli/wave.hpp"
#include "viewer/actions.hpp"
#include "viewer/host_keyboard.hpp"
#include "viewer/pacer.hpp"

using namespace tribeam;
using namespace tribeam::test;
using namespace std::chrono_literals;

namespace {

// Shows keyboard line 5 in the border: black at rest, and bright red while SPACE is down.
const std::string space_to_border{
    "\x01\x0e\xf4\xed\x49\x01\xc0\xf6\xed\x49\x01\x00\xf6\xed\x49"  // select sound register 14
    "\x01\x92\xf7\xed\x49\x01\x45\xf6\xed\x49\x01\x10\x7f\xed\x49"  // read line 5; select the border
    "\x06\xf4\xed\x78\x17\x3e\x54\x38\x02\x3e\x4c"                  // loop: bit 7 chooses the ink
    "\x06\x7f\xed\x79\x18\xef",
    47};

}  // namespace

TEST_CASE("The window shows the monitor's picture, and animates") {
    const VirtualDisplay display;
    const ScratchFolder folder;
    const std::string scene = folder.write("two.csv",
                                           "frame,x1,y1,x2,y2,x3,y3,pen\n"
                                           "0,10,10,200,90,40,250,1\n"
                                           "1,250,5,20,100,200,200,3\n");
    Process window{{TRIBEAM_PROGRAM, "run", scene}, folder.path(), display.environment()};
    for (const char* frames : {"1", "2"}) {
        REQUIRE(tribeam_in(folder, {"run", scene, "--headless", "--frames", frames, "--screenshot", "s.png"})
                    .status == 0);
        const Image frame = read_png(folder / "s.png");
        CHECK(eventually([&] { return display.screen() == frame; }));
    }
    window.signal(SIGINT);
    CHECK(window.wait().status == 0);
}

TEST_CASE("A key pressed in the window reaches the CPC's keyboard") {
    const VirtualDisplay display;
    const ScratchFolder folder;
    const Process window{
        {TRIBEAM_PROGRAM, "run", folder.write("keys.bin", space_to_border), "--load", "0x8000"},
        folder.path(),
        display.environment()};
    const auto shows = [&](std::uint32_t border) {
        return eventually([&] {
            const Image screen = display.screen();
            return screen.pixels.front() == border && screen.pixels[272 * 768 + 384] == 0x000080;
        });
    };
    REQUIRE(shows(0x000000));
    display.xdotool({"mousemove", "300", "300", "keydown", "space"});
    CHECK(shows(0xff0000));
    display.xdotool({"keyup", "space"});
    CHECK(shows(0x000000));
}

TEST_CASE("The window stops at a beam breakpoint, steps, explains a pixel, and saves") {
    const VirtualDisplay display;
    const ScratchFolder folder;
    const std::string scene =
        folder.write("one.csv", "frame,x1,y1,x2,y2,x3,y3,pen\n0,0,0,9,9,0,9,1\n0,10,10,250,90,40,250,3\n");
    const Process window{
        {TRIBEAM_PROGRAM, "run", scene, "--break", "beam:100:10"}, folder.path(), display.environment()};
    const auto press = [&](const std::string& key, const std::string& title) {
        display.xdotool({"mousemove", "5", "540", "key", key});
        CAPTURE(key, title);
        REQUIRE(display.title_becomes(title));
    };
    REQUIRE(display.title_becomes("paused at field 0, line 100, us 1"));
    press("F7", "field 0, line 101, us ");
    press("F8", "field 1, line 0, us ");
    for (int field = 1; field < 10; ++field)
        press("F5", "paused at field " + std::to_string(field) + ", line 100");
    press("Prior", "field 9, line 0, us ");
    press("Prior", "field 8, line 0, us ");
    press("F6", "field 8, line 0, us ");

    // The breakpoint opened the panels. The display area starts at 128,14.
    display.xdotool({"key", "F2"});
    REQUIRE(eventually([&] { return display.screen().pixels[214 * 768 + 328] == 0xffffff; }));
    display.xdotool({"mousemove", "328", "214", "click", "1", "key", "F12", "key", "End", "key", "Insert"});
    REQUIRE(eventually([&] { return window.err().find("saved tribeam-001.fst") != std::string::npos; }));
    CHECK_THAT(window.err(),
               Catch::Contains("pixel 100,100 is pen 3") && Catch::Contains("for triangle 1 of frame 0"));
    CHECK(read_png(folder / "tribeam-001.png").pixels[214 * 768 + 328] == 0xffffff);
    CHECK(succeed(folder, {"info", "tribeam-001.sna"}).out.starts_with("kind               snapshot"));
    CHECK(Wave{folder / "tribeam-001.fst"}.begin() / Wave::us / 19'968 == 7);
}

TEST_CASE("The window says that it hurries a load, unless it is told not to") {
    const VirtualDisplay display;
    const ScratchFolder folder;
    // Nearly an hour of one tone.
    const std::string tape = folder.write(
        "a.cdt", std::string_view{"ZXTape!\x1a\x01\x14\x24\x03\x00\x12\xff\xff\xff\xff\x25", 19});
    write_file(folder / "a.bin", Code{}.out(0xf600, 0x10).halt().assembled());
    const Words run{TRIBEAM_PROGRAM, "run", "a.bin", "--load", "0x8000", "--tape", tape};
    {
        const Process hurried{run, folder.path(), display.environment()};
        CHECK(display.title_becomes("loading"));
    }
    const Process window{run + Words{"--no-fast-load", "--break", "beam:300"}, folder.path(),
                         display.environment()};
    REQUIRE(display.title_becomes("paused at field 0"));
    display.xdotool({"mousemove", "5", "5", "key", "shift+Prior"});
    CHECK(eventually([&] { return window.err().find("the tape is rewound") != std::string::npos; }));
}

TEST_CASE("A tap waits for a program that scans only now and then") {
    HostKeyboard keyboard;
    keyboard.press(' ');
    keyboard.release(' ');
    for (int field = 0; field < 5; ++field) keyboard.latch();
    CHECK(keyboard.scan(5) == 0x7f);
    keyboard.latch();
    CHECK(keyboard.scan(5) == 0xff);
}

TEST_CASE("None of the viewer's keys is one of the CPC's") {
    HostKeyboard keyboard;
    for (const Action& action : actions()) keyboard.press(action.key);
    keyboard.latch();
    for (int line = 0; line < KeyMatrix::lines; ++line) CHECK(keyboard.scan(line) == 0xff);
}

TEST_CASE("On a display of any size the whole picture shows, in its own shape") {
    CHECK(fitted({768, 544}, {1920, 1080}) == Box{198, 0, {1524, 1080}});
    CHECK(fitted({768, 544}, {640, 480}) == Box{0, 13, {640, 453}});
}

TEST_CASE("Typed keys reach a program that scans them") {
    const ScratchFolder folder;
    const Words run{"run",        folder.write("keys.bin", space_to_border),
                    "--load",     "0x8000",
                    "--headless", "--fields",
                    "1",          "--screenshot",
                    "s.png",      "--type"};
    REQUIRE(tribeam_in(folder, run + Words{"{SPACE*999}"}).status == 0);
    CHECK(std::ranges::count(read_png(folder / "s.png").pixels, 0xff0000) > 0);
    CHECK_THAT(tribeam_in(folder, run + Words{"ab"}).err, Catch::Contains("left 2 keys unread"));
    CHECK(std::ranges::count(read_png(folder / "s.png").pixels, 0xff0000) == 0);
}

TEST_CASE("500 fields are due after 9.984 s, however often the host's display refreshes") {
    const std::chrono::nanoseconds refresh = GENERATE(1'000'000'000ns / 60, 1'000'000'000ns / 144);
    const Pacer::Clock::time_point start;
    Pacer pacer{start};
    Pacer::Clock::time_point due = start;
    for (int field = 1; field <= 500; ++field) {
        const auto next_refresh = start + ((due - start) / refresh + 1) * refresh;
        due = pacer.due(field * field_time, next_refresh);
    }
    CHECK(due - start == 9'984ms);
}

TEST_CASE("After a long stall the pace goes on from now") {
    const Pacer::Clock::time_point start;
    Pacer pacer{start};
    CHECK(pacer.due(field_time, start + 5s) == start + 5s);
    CHECK(pacer.due(2 * field_time, start + 5s) == start + 5s + field_time);
}
