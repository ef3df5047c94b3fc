#include <cmath>
#include <set>

#include "volumes/routines.hpp"
#include "volumes/screen.hpp"

namespace tribeam::test {
namespace {

struct Drawing : Routines {
    Screen drawn_by(const char* routine) {
        std::ranges::fill(base_ram().subspan(0xc000), 0);
        call(routine);
        return Screen{page(0xc000)};
    }

    Screen rectangle(int left, int top, int right, int bottom, int level) {
        put_words(scratch, {left, top, left, bottom, right, top, right, bottom});
        registers.set_hl(scratch);
        registers.set_de(scratch + 8);
        registers.a = level;
        return drawn_by("fill_quad");
    }

    Screen printed(std::string_view text) {
        registers.set_hl(0x0302);
        call("print_at");
        put_text(text);
        registers.set_hl(scratch);
        return drawn_by("print_text");
    }
};

TEST_CASE_METHOD(Drawing, "Level n lights 4n pixels of each 8x8 cell, and all those of the level below") {
    Screen below;
    for (int level = 0; level <= 16; ++level) {
        const Screen screen = rectangle(-5, -5, 700, 300, level);
        CHECK(screen.pixels.count() == 4U * level * 80 * 25);
        CHECK((screen.pixels & below.pixels) == below.pixels);
        CHECK((screen.pixels << 8 * Screen::width >> 8 * Screen::width) ==
              screen.pixels >> 8 * Screen::width);
        below = screen;
    }
}

TEST_CASE_METHOD(Drawing, "fill_quad paints exactly a rectangle's pixels, on or off the screen") {
    for (int trial = 0; trial < 300; ++trial) {
        const int left = between(-50, 660);
        const int top = between(-30, 210);
        const int right = left + (between(0, 700) >> between(0, 7));
        const int bottom = top + (between(0, 250) >> between(0, 5));
        Screen expected;
        for (int y = std::max(top, 0); y < std::min(bottom, Screen::height); ++y) {
            for (int x = std::max(left, 0); x < std::min(right, Screen::width); ++x) expected.set(x, y, true);
        }
        CAPTURE(left, top, right, bottom);
        REQUIRE((rectangle(left, top, right, bottom, 16) == expected));
    }
}

TEST_CASE_METHOD(Drawing, "draw_line joins its ends by the nearest pixels, clipped to the screen") {
    for (int trial = 0; trial < 200; ++trial) {
        const int x0 = between(-100, 740), y0 = between(-50, 250), x1 = between(-100, 740),
                  y1 = between(-50, 250);
        put_words(scratch, {x0, y0, x1, y1});
        registers.set_hl(scratch);
        registers.set_de(scratch + 4);
        const Screen screen = drawn_by("draw_line");
        const int steps = std::max({std::abs(x1 - x0), std::abs(y1 - y0), 1});
        Screen allowed;
        for (int step = 0; step <= steps; ++step) {
            bool lit = false;
            for (const double tie : {0.4999, 0.5001}) {
                const int x = std::floor(x0 + 1.0 * (x1 - x0) * step / steps + tie);
                const int y = std::floor(y0 + 1.0 * (y1 - y0) * step / steps + tie);
                const bool on_screen = x >= 0 && x < Screen::width && y >= 0 && y < Screen::height;
                if (on_screen) allowed.set(x, y, true);
                lit = lit || !on_screen || screen.at(x, y);
            }
            REQUIRE(lit);
        }
        REQUIRE((screen.pixels & ~allowed.pixels).none());
    }
}

TEST_CASE_METHOD(Drawing, "Every character has a glyph of its own, inside its cell") {
    const Screen cell = rectangle(16, 24, 24, 32, 16);
    std::set<std::string> glyphs;
    for (char character = ' '; character <= '_'; ++character) {
        const Screen screen = printed({&character, 1});
        CHECK((screen.pixels & ~cell.pixels).none());
        glyphs.insert(screen.pixels.to_string());
    }
    CHECK(glyphs.size() == 64);
    CHECK((printed("volumes") == printed("VOLUMES")));
    CHECK((printed(std::string(200, 'X')) == printed(std::string(78, 'X'))));
}

TEST_CASE_METHOD(Drawing, "print_number prints a signed word") {
    for (int trial = 0; trial < 100; ++trial) {
        const auto number = static_cast<std::int16_t>(any_word());
        const Screen expected = printed(std::to_string(number));
        printed("");
        registers.set_hl(number);
        CAPTURE(number);
        REQUIRE((drawn_by("print_number") == expected));
    }
}

}  // namespace
}  // namespace tribeam::test
