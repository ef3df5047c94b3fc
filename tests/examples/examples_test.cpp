// The example programs, on every CRTC type, judged by the monitor's picture.

#include <fmt/core.h>

#include "board/small_program.hpp"
#include "media/load_program.hpp"

using namespace tribeam;
using namespace tribeam::test;

namespace {

class Example {
public:
    Example(const std::string& name, int fields_to_settle)
        : type_{GENERATE(range(0, 5))},
          machine_{load_program(read_media_file(TRIBEAM_EXAMPLES "/" + name + ".bin"),
                                {.crtc = static_cast<CrtcType>(type_), .load = 0x8000}, {})} {
        run_fields(machine_, fields_to_settle);
        next_field();
    }

    void next_field() {
        run_fields(machine_, 1);
        REQUIRE(machine_.monitor().field_was_locked());
        picture_ = machine_.monitor().picture();
        state_ = machine_.state();
    }

    [[nodiscard]] int type() const { return type_; }
    [[nodiscard]] const MachineState& state() const { return state_; }

    // Places are those of types 0 to 2. The ASICs show everything a character further left.
    [[nodiscard]] Rgb at(int x, int y) const { return picture_.at(type_ >= 3 ? x - 16 : x, y); }
    [[nodiscard]] Rgb in_display(int x, int y) const { return at(display_left + x, display_top + y); }

    // `wanted` gives the firmware colour at each place of a box.
    template <typename Wanted>
    void check_box(int left, int top, int width, int height, Wanted wanted) const {
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) {
                if (at(left + x, top + y) == colour(wanted(x, y))) continue;
                FAIL(fmt::format("type {}: colour {} is not at {},{} of the box", type_, wanted(x, y), x, y));
            }
        }
        SUCCEED();
    }

    // The dots of the large glyph at a byte of a row, as five rows of three.
    [[nodiscard]] std::string glyph(int row, int column, Rgb ink) const {
        std::string dots;
        for (int y = 0; y < 5; ++y) {
            for (int x = 0; x < 3; ++x)
                dots += in_display(8 * (column + x) + 4, 8 * row + 4 * y + 2) == ink ? '#' : '.';
            if (y < 4) dots += ' ';
        }
        return dots;
    }

private:
    int type_;
    Machine machine_;
    Picture picture_;
    MachineState state_;
};

const std::array<std::string, 5> digits{"### #.# #.# #.# ###", ".#. ##. .#. .#. ###", "### ..# ### #.. ###",
                                        "### ..# .## ..# ###", "#.# #.# ### ..# ..#"};
const std::string letter_c = ".## #.. #.. #.. .##";

constexpr int black = 0;
constexpr int blue = 1;
constexpr int red = 3;
constexpr int white = 26;

}  // namespace

TEST_CASE("Raster bars give every line one colour from edge to edge, and move up a line each field") {
    constexpr std::array<std::array<int, 3>, 4> bars{{{3, 6, 15}, {9, 18, 22}, {1, 2, 11}, {4, 7, 17}}};
    Example example{"raster_bars", 1};
    for (int shift = 0; shift < 12; ++shift) {
        CAPTURE(shift);
        example.check_box(example.type() >= 3 ? 16 : 0, 0, Picture::width, Picture::height, [&](int, int y) {
            const int line = (y + shift) % 64;
            const char shade = "--001122*221100-"[line % 16];
            return shade == '-' ? black : shade == '*' ? white : bars[line / 16][shade - '0'];
        });
        example.next_field();
    }
}

TEST_CASE("The mode split shows the same bytes in modes 0, 1 and 2") {
    constexpr std::array inks{0, 26, 11, 6, 1, 2, 23, 3, 15, 24, 9, 18, 22, 4, 7, 17};
    const Example example{"mode_split", 10};
    const auto bit = [](int x, int n) { return 3 * (x / 8) >> n & 1; };
    example.check_box(display_left, display_top + 32, 640, 24, [&](int x, int) {
        const int pixel = x / 4 % 2;
        return inks[8 * bit(x, 1 - pixel) + 4 * bit(x, 5 - pixel) + 2 * bit(x, 3 - pixel) +
                    bit(x, 7 - pixel)];
    });
    example.check_box(display_left, display_top + 96, 640, 24,
                      [&](int x, int) { return inks[2 * bit(x, 3 - x / 2 % 4) + bit(x, 7 - x / 2 % 4)]; });
    example.check_box(display_left - (example.type() == 3 ? 0 : 1), display_top + 160, 640, 24,
                      [&](int x, int) { return inks[bit(x, 7 - x % 8)]; });
    for (int mode = 0; mode < 3; ++mode)
        CHECK(example.glyph(1 + 8 * mode, 48, colour(white)) == digits[mode]);
}

TEST_CASE("The split screen shows 96 lines from &C000 and then 104 from &4000") {
    Example example{"split_screen", 24};
    for (int field = 0; field < 2; ++field) {
        example.check_box(display_left - 8, 0, 100, Picture::height, [](int x, int y) {
            const int line = y - display_top;
            return x < 8 || line < 0 || line >= 200 ? black : line < 96 ? blue : red;
        });
        CHECK(example.glyph(5, 42, colour(white)) == letter_c);
        CHECK(example.glyph(12 + 5, 42, colour(white)) == digits[4]);
        example.next_field();
    }
}

TEST_CASE("Overscan fills the whole tube from 32 KB, with no seam at the carry") {
    constexpr std::array rings{1, 2, 11, 23, 24, 15, 6};
    const Example example{"overscan", 20};
    const int left = example.type() >= 3 ? 16 : 0;
    example.check_box(left, 0, Picture::width - left, Picture::height, [&](int x, int y) {
        // The tube starts at the frame's second line.
        const auto from_middle = [](int n, int half) { return n < half ? half - 1 - n : n - half; };
        return rings[(from_middle((left + x) / 8, 48) + from_middle(y + 1, 136) / 4) / 2 % 7];
    });
}

TEST_CASE(
    "Hardware scrolling moves the picture a character left each field, and writes nothing to the page") {
    Example example{"hardware_scroll", 18};
    const Bytes ram = example.state().memory.ram;
    for (int field = 0; field < 3; ++field) {
        const auto& r = example.state().video.crtc.r;
        const int shown = r[13];
        example.next_field();
        REQUIRE(r[13] == shown + 1);
        // The H of HARDWARE, which is at byte 10 of row 11, has gone round to the end of row 10.
        REQUIRE((shown > 6 && shown < 40));
        CHECK(example.glyph(10, 90 - 2 * shown, colour(white)) == "#.# #.# ### #.# #.#");
    }
    CHECK(std::equal(ram.begin() + 0xc000, ram.end(), example.state().memory.ram.begin() + 0xc000));
}

TEST_CASE("The detector names each of the five CRTC types, on the screen and in memory") {
    const Example example{"crtc_detect", 10};
    CHECK(example.state().memory.ram[0x8002] == example.type());
    CHECK(example.glyph(11, 18, colour(white)) == letter_c);
    CHECK(example.glyph(11, 58, colour(24)) == digits[example.type()]);
}
