#include "chips/monitor.hpp"

#include <catch2/catch.hpp>
#include <set>

#include "support/test_files.hpp"

using namespace tribeam;

namespace {

constexpr Rgb white = 0b10'10'10;

// A test card: one white dot a field, and sync as the Gate Array shapes it.
struct Generator {
    int line_us = 64;
    int field_lines = 312;
    int vertical_pulse_us = 4 * 64;
    std::int64_t time = 0;

    VideoSignal next() {
        const int in_field = static_cast<int>(time++ % (line_us * field_lines));
        VideoSignal signal;
        const bool in_vertical_pulse = in_field >= 12 && in_field < 12 + vertical_pulse_us;
        signal.sync = (in_field % line_us < 4) != in_vertical_pulse ? every_tick : 0;
        if (in_field == 150 * line_us + 30) signal.pixels[0] = white;
        return signal;
    }

    // Where the dot shows in the monitor's next field.
    std::ptrdiff_t dot(Monitor& monitor) {
        while (!monitor.scan(next())) {
        }
        const Picture picture = monitor.picture();
        return std::ranges::find(picture.pixels, white) - picture.pixels.begin();
    }

    bool holds_still() {
        Monitor monitor;
        for (int field = 0; field < 20; ++field) dot(monitor);
        std::set<std::ptrdiff_t> places;
        for (int field = 0; field < 12; ++field) places.insert(dot(monitor));
        return places.size() == 1 && *places.begin() < Picture::width * Picture::height;
    }
};

}  // namespace

TEST_CASE("Fields of 296 to 352 lines hold, and others roll") {
    const auto [lines, holds] = GENERATE(
        table<int, bool>({{280, false}, {295, false}, {296, true}, {312, true}, {352, true}, {353, false}}));
    CAPTURE(lines);
    CHECK(Generator{.field_lines = lines}.holds_still() == holds);
}

TEST_CASE("Lines of 62 to 66 us hold, and others tear") {
    const int us = GENERATE(range(60, 69));
    CAPTURE(us);
    CHECK(Generator{.line_us = us, .field_lines = 325}.holds_still() == (us >= 62 && us <= 66));
}

TEST_CASE("A vertical pulse must be longer than 12 us") {
    CHECK_FALSE(Generator{.vertical_pulse_us = 12}.holds_still());
    CHECK(Generator{.vertical_pulse_us = 13}.holds_still());
}

TEST_CASE("A field that is too long rolls by its excess over the monitor's own period") {
    Generator generator{.field_lines = 360};
    Monitor monitor;
    generator.dot(monitor);
    const std::ptrdiff_t before = generator.dot(monitor);
    CHECK(generator.dot(monitor) - before == 8 * Picture::width);
}

TEST_CASE("Pulses that alternate between two places hold the lines still between them") {
    const int ticks_apart = GENERATE(2, 8, 12);
    Monitor monitor;
    std::set<int> lengths;
    for (int time = 0; time < 200 * 64; ++time) {
        const TickMask late = time / 64 % 2 == 0 ? every_tick : ticks_from(ticks_apart);
        VideoSignal signal;
        if (time % 64 <= 4) signal.sync = time % 64 == 0 ? late : time % 64 == 4 ? ~late : every_tick;
        monitor.scan(signal);
        if (time > 100 * 64) lengths.insert(monitor.state().line_length);
    }
    CHECK(lengths == std::set{MonitorState::natural_period});
}

TEST_CASE("From any phase the monitor settles on the same picture") {
    Generator generator{.time = GENERATE(range(0, 19968, 1237))};
    Monitor monitor;
    for (int field = 0; field < 12; ++field) generator.dot(monitor);
    CHECK(generator.dot(monitor) == (150 - 1 - 30) * Picture::width + (30 - 13) * 16);
}

TEST_CASE("The 32 hardware colours have their published gun levels and firmware numbers") {
    const auto path = test::shared_file("data/colours.csv");
    if (!path) return;
    const std::vector<test::Row> rows = test::read_table(*path);
    REQUIRE(rows.size() == 32);
    for (const test::Row& row : rows) {
        const auto at = [&](const char* column) { return std::stoi(row.at(column)); };
        CAPTURE(at("hardware"));
        CHECK(rgb_of(at("hardware")) == (at("r") << 4 | at("g") << 2 | at("b")));
        CHECK((hardware_colour_of(at("firmware")) != at("hardware")) == (at("duplicate") == 1));
    }
}
