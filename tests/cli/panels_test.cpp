// The debugger's panels, by mouse and keyboard, as docs/debugging.md uses them.

#include <csignal>

#include "cli/virtual_display.hpp"
#include "debugger/late_bar.hpp"

namespace tribeam::test {
namespace {

class PanelsOnLateBar {
public:
    explicit PanelsOnLateBar(const Words& options) {
        assemble_late_bar(folder);
        open(options);
    }

    void open(const Words& options) {
        window.emplace(Words{TRIBEAM_PROGRAM} + run_late_bar + options, folder.path(), display.environment());
    }

    void close() {
        window->signal(SIGINT);
        REQUIRE(window->wait().status == 0);
    }

    [[nodiscard]] bool says(const std::string& words) const {
        return eventually([&] { return window->err().find(words) != std::string::npos; });
    }

    VirtualDisplay display{VirtualDisplay::with_panels};
    ScratchFolder folder;
    std::optional<Process> window;
};

TEST_CASE("The late raster bar is found and mended with the window alone") {
    PanelsOnLateBar desk{{"--break", "beam:250 if field == 3"}};
    const VirtualDisplay& display = desk.display;
    const auto starts_on_time = [&] { return display.screen().pixels[252 * 1320 + 64] == 0x800000; };
    REQUIRE(display.title_becomes("paused at field 3, line 250"));
    REQUIRE(eventually([&] { return display.screen().pixels[252 * 1320 + 90] == 0x800000; }));
    CHECK_FALSE(starts_on_time());

    display.click(90, 252);
    REQUIRE(desk.says("set at field 3, line 156, us 18"));
    REQUIRE(desk.says("by OUT (C),A at &802C in bar (late_bar.asm:40)"));
    display.click(114, 690);
    REQUIRE(display.title_becomes("line 156, us 15, PC &802C"));

    display.click(1000, 264, "3");
    display.xdotool({"type", "00 00"});
    display.xdotool({"sleep", "0.5", "key", "Return", "sleep", "0.5", "key", "F5"});
    REQUIRE(display.title_becomes("paused at field 3, line 250"));
    display.xdotool({"key", "F5"});
    CHECK(eventually(starts_on_time));
    desk.close();
}

TEST_CASE("Every panel draws, and the one that was chosen is there after a restart") {
    const Words stop{"--break", "bar"};
    PanelsOnLateBar desk{stop};
    const VirtualDisplay& display = desk.display;
    REQUIRE(display.title_becomes("paused"));
    display.xdotool({"mousemove", "5", "5", "key", "Home", "Home", "Home"});

    const auto upper_pane = [&] {
        const Image screen = display.screen();
        std::vector<std::uint32_t> pixels;
        for (int y = 205; y < 540; ++y)
            pixels.insert(pixels.end(), &screen.pixels[y * 1320 + 770], &screen.pixels[y * 1320 + 1300]);
        return pixels;
    };
    std::vector<std::vector<std::uint32_t>> seen{upper_pane()};
    const auto turn_to = [&](int x, int y) {
        CAPTURE(x, y);
        display.click(x, y);
        REQUIRE(eventually([&] { return std::ranges::count(seen, upper_pane()) == 0; }));
        seen.push_back(upper_pane());
    };
    for (const int x : {793, 896, 948, 1064, 1140, 1196, 1251}) turn_to(x, 166);
    for (const int x : {840, 883, 920}) turn_to(x, 189);
    turn_to(996, 166);
    const auto video_panel = upper_pane();
    desk.close();

    REQUIRE(eventually([&] { return upper_pane() != video_panel; }));
    desk.open(stop);
    CHECK(eventually([&] { return upper_pane() == video_panel; }));
}

TEST_CASE("Watching reloads a program with its listing, and a breakpoint moves with its label") {
    PanelsOnLateBar desk{{"--watch", "--break", "bar"}};
    REQUIRE(desk.display.title_becomes("PC &802B"));
    assemble_late_bar(desk.folder, "        inc hl\n        dec hl\n", "");
    CHECK(desk.says("reloaded late_bar.bin"));
    CHECK(desk.display.title_becomes("PC &8029"));
}

}  // namespace
}  // namespace tribeam::test
