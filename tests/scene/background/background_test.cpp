#include <fmt/core.h>
#include <png.h>
#include <zlib.h>

#include <catch2/catch.hpp>
#include <numeric>
#include <random>

#include "base/colours.hpp"
#include "media/disc/amsdos.hpp"
#include "scene/background/read_background.hpp"
#include "scene/loader/load_scene.hpp"
#include "scene/models.hpp"
#include "scene/refusal.hpp"
#include "support/test_files.hpp"

namespace tribeam::test {
namespace {

using Catch::Contains;
using Painter = std::function<std::uint32_t(int x, int y)>;  // 0xRRGGBB
using PenPainter = std::function<int(int x, int y)>;

std::uint32_t rgb_of(int ink, std::uint32_t half = 0x80) {
    const std::array<std::uint32_t, 3> levels{0, half, 0xff};
    return levels.at(ink / 3 % 3) << 16 | levels.at(ink / 9) << 8 | levels.at(ink % 3);
}

void for_each_pixel(const Screen& screen, const auto& visit) {
    for (int y = 0; y < screen.lines; ++y) {
        for (int x = 0; x < screen.width(); ++x) visit(x, y);
    }
}

ScenePage painted_page(const Screen& screen, const PenPainter& pen) {
    ScenePage page{};
    for_each_pixel(screen, [&](int x, int y) { screen.plot(page, {x, y}, pen(x, y)); });
    return page;
}

int ink_at(const Background& background, const Screen& screen, int x, int y) {
    return background.inks.at(screen.pen_at(background.page, {x, y}));
}

int pixels_unlike(const Background& background, const Screen& screen, const PenPainter& ink) {
    int count = 0;
    for_each_pixel(screen,
                   [&](int x, int y) { count += ink_at(background, screen, x, y) != ink(x, y) ? 1 : 0; });
    return count;
}

int rings(int x, int y) {
    return static_cast<int>(std::hypot(x - 70, y - 90) / 11) % 4;
}

std::uint32_t rainbow(int x, int y) {
    return x << 16 | y << 8 | (255 - (x + y) / 2);
}

struct Pictures {
    ScratchFolder folder;
    Warnings warnings;

    std::filesystem::path png_of(int width, int height, std::uint32_t format, const void* pixels,
                                 const Bytes& colour_map = {}) const {
        png_image image{};
        image.version = PNG_IMAGE_VERSION;
        image.width = width;
        image.height = height;
        image.format = format;
        image.colormap_entries = colour_map.size() / 3;
        REQUIRE(png_image_write_to_file(&image, (folder / "a.png").c_str(), 0, pixels, 0,
                                        colour_map.data()) != 0);
        return folder / "a.png";
    }

    std::filesystem::path png(int width, int height, const Painter& paint) const {
        Bytes bytes;
        for (int i = 0; i < width * height; ++i) {
            const std::uint32_t rgb = paint(i % width, i / width);
            for (const int shift : {16, 8, 0}) bytes.push_back(rgb >> shift & 0xff);
        }
        return png_of(width, height, PNG_FORMAT_RGB, bytes.data());
    }

    std::filesystem::path scr(ByteView bytes) const {
        write_file(folder / "a.scr", bytes);
        return folder / "a.scr";
    }

    void pal(int mode, const Inks& inks) const {
        Bytes file(239);
        file[0] = mode;
        for (std::size_t pen = 0; pen < inks.size(); ++pen)
            file[3 + 12 * pen] = 0x40 | hardware_colour_of(inks[pen]);
        write_file(folder / "A.PAL", file);
    }

    Background read(const std::filesystem::path& file, const BackgroundRequest& request = {}) const {
        return read_background(file, request, warnings.warn).background;
    }
};

TEST_CASE_METHOD(Pictures, "A PNG of the screen's size in CPC colours comes out pixel for pixel") {
    const Screen screen = GENERATE(Screen{0, 80, 200}, Screen{}, Screen{2, 96, 168}, Screen{1, 2, 3});
    const std::uint32_t half = GENERATE(0x80, 0x66);
    std::mt19937 random{Catch::rngSeed()};
    Inks inks(colour_count);
    std::iota(inks.begin(), inks.end(), 0);
    std::ranges::shuffle(inks, random);
    const ScenePage pens = painted_page(screen, [&](int, int) { return random() % screen.pens(); });
    const auto ink = [&](int x, int y) { return inks[screen.pen_at(pens, {x, y})]; };
    const auto file =
        png(screen.width(), screen.lines, [&](int x, int y) { return rgb_of(ink(x, y), half); });

    CHECK(pixels_unlike(read(file, {.screen = screen, .leaves_pens = true}), screen, ink) == 0);
    inks.resize(screen.pens());
    CHECK((read(file, {.screen = screen, .inks = inks}).page == pens));
}

TEST_CASE_METHOD(
    Pictures, "Pen 0 gets the colour that is commonest round the edge, and the rest go from dark to bright") {
    const auto file = png(256, 256, [](int x, int y) {
        return rgb_of(x < 2 || y < 2 || x > 253 ? 24 : y < 99 ? 26 : 1);
    });
    CHECK(read(file).inks == Inks{24, 1, 26});
}

TEST_CASE_METHOD(Pictures, "A PNG of another size covers the screen, and a circle stays round") {
    const Screen screen = GENERATE(Screen{0, 80, 200}, Screen{}, Screen{2, 96, 168});
    const Point size = GENERATE(Point{900, 500}, Point{100, 300});
    const double radius = std::min(size.x, size.y) / 6.0;
    const Background background = read(
        png(size.x, size.y,
            [&](int x, int y) {
                return rgb_of(std::hypot(x + 0.5 - size.x / 2.0, y + 0.5 - size.y / 2.0) < radius ? 26 : 2);
            }),
        {.screen = screen});
    CHECK(background.inks == Inks{2, 26});

    const double scale =
        std::max(screen.width() * screen.pixel_width() / size.x, 1.0 * screen.lines / size.y);
    int misplaced = 0;
    for_each_pixel(screen, [&](int x, int y) {
        const double beyond = std::hypot((x + 0.5 - screen.width() / 2.0) * screen.pixel_width(),
                                         y + 0.5 - screen.lines / 2.0) -
                              radius * scale;
        if (std::abs(beyond) > 3 && ink_at(background, screen, x, y) != (beyond < 0 ? 26 : 2)) ++misplaced;
    });
    CHECK(misplaced == 0);
}

TEST_CASE_METHOD(Pictures, "Only a colour that the inks lack is dithered") {
    const Inks inks{0, 6, 26, 2};
    const Background background =
        read(png(256, 256, [](int x, int) { return x < 128 ? 0xff0000 : 0x800000; }), {.inks = inks});
    CHECK(background.inks == inks);
    CHECK(pixels_unlike(background, {}, [](int x, int y) { return x < 128 || (x + y) % 2 == 1 ? 6 : 0; }) ==
          0);
}

TEST_CASE_METHOD(Pictures, "A picture of many colours keeps them from afar, and leaves a model six pens") {
    const Screen screen{.mode = 0};
    const auto file = png(256, 256, rainbow);
    const Background background = read(file, {.screen = screen});
    std::array<std::array<double, 3>, 16> errors{};
    for_each_pixel(screen, [&](int x, int y) {
        for (int gun = 0; gun < 3; ++gun) {
            const auto level = [&](std::uint32_t rgb) { return (rgb >> 8 * gun & 0xff) / (32.0 * 64); };
            errors.at(y / 64 * 4 + x / 32).at(gun) +=
                level(rgb_of(ink_at(background, screen, x, y))) - level(rainbow(2 * x, y));
        }
    });
    for (const auto& [blue, green, red] : errors) CHECK(std::hypot(red, green, blue) < 24);
    CHECK(read(file, {.screen = screen, .leaves_pens = true}).inks.size() == 10);
}

TEST_CASE_METHOD(Pictures, "Grey, indexed and transparent PNGs are read") {
    const Bytes grey{0x80};
    CHECK(read(png_of(1, 1, PNG_FORMAT_GRAY, grey.data())).inks == Inks{13});
    const Bytes index{1};
    CHECK(read(png_of(1, 1, PNG_FORMAT_RGB_COLORMAP, index.data(), {0, 0, 0, 0xff, 0x80, 0})).inks ==
          Inks{15});
    const std::array<std::uint16_t, 3> deep{0, 0xffff, 0};
    CHECK(read(png_of(1, 1, PNG_FORMAT_LINEAR_RGB, deep.data())).inks == Inks{18});
    const Bytes clear{0xff, 0xff, 0xff, 0};
    const auto file = png_of(1, 1, PNG_FORMAT_RGBA, clear.data());
    CHECK(read(file).inks == Inks{0});
    CHECK((read(file, {.inks = Inks{6, 0, 26, 2}}).page == ScenePage{}));
}

TEST_CASE_METHOD(Pictures, "A .scr that may be for this screen keeps its bytes") {
    const Screen screen = GENERATE(Screen{}, Screen{0, 80, 200}, Screen{2, 96, 168});
    std::mt19937 random{Catch::rngSeed()};
    ScenePage page = painted_page(screen, rings);
    if (GENERATE(false, true)) std::ranges::generate(page, std::ref(random));
    const bool has_palette = GENERATE(false, true);
    const Inks inks = has_palette ? Inks(screen.pens(), 7) : default_inks(screen.mode);
    if (has_palette) pal(screen.mode, inks);
    const Background background = read(scr(page), {.screen = screen});
    CHECK((background.page == page));
    CHECK(background.inks == inks);
    CHECK(warnings.text.empty());
}

TEST_CASE_METHOD(Pictures,
                 "A packed .scr with a header is a page too, and a model gets the pens that it leaves") {
    Bytes packed{'M', 'J', 'H', 0x00, 0x40};
    for (int run = 0; run < 64; ++run) packed.insert(packed.end(), {1, 0, 0xf0});
    pal(1, {3, 6, 9, 12});
    const Background background = read(scr(with_amsdos_header("A.SCR", {}, packed)), {.leaves_pens = true});
    CHECK(std::ranges::count(background.page, 0xf0) == 0x4000);
    CHECK(background.inks == Inks{3, 6});
}

TEST_CASE_METHOD(Pictures, "A standard screen stays where it is on the monitor, if it has a palette") {
    const ScenePage page = painted_page({1, 80, 200}, rings);
    const auto file = scr(page);
    CHECK((read(file).page == page));
    CHECK_THAT(warnings.text, Contains("scrambled, give --mode 1 --screen 320x200"));

    const Inks inks{1, 24, 20, 6};
    pal(1, inks);
    const auto ink = [&](int x, int y) { return inks[y < 28 || y >= 228 ? 0 : rings(x + 32, y - 28)]; };
    const Background cropped = read(file);
    CHECK(cropped.inks == inks);
    CHECK(pixels_unlike(cropped, {}, ink) == 0);
    CHECK_THAT(warnings.text, Contains("--mode 1 --screen 320x200 shows it as it is"));

    scr(painted_page({0, 80, 200}, [](int x, int y) { return 5 * rings(2 * x, y); }));
    pal(0, {1, 0, 0, 0, 0, 24, 0, 0, 0, 0, 20, 0, 0, 0, 0, 6});
    CHECK(pixels_unlike(read(file), {}, [&](int x, int y) { return ink(x / 2 * 2, y); }) == 0);
}

TEST_CASE_METHOD(Pictures, "A bad background is refused with the cause") {
    const auto refused = [&](const std::filesystem::path& file) {
        return refusal([&](const auto& path) { read(path); }, file);
    };
    CHECK(refused(folder / "a.jpg") == "a.jpg: a background is a .png or a .scr");
    CHECK(refused(folder / "a.png") == "a.png: cannot read: No such file or directory");
    CHECK(refused(folder.write("a.png", "")) == "a.png: the file is empty");
    CHECK_THAT(refused(folder.write("a.scr", "short")), Contains("5 bytes of picture"));
    pal(3, {});
    CHECK_THAT(refused(scr(ScenePage{})), Contains("its mode is 3"));

    Bytes file = read_file(png(64, 64, rainbow), 1 << 20);
    file.resize(file.size() / 2);
    write_file(folder / "a.png", file);
    CHECK_THAT(refused(folder / "a.png"), Contains("a.png: not a whole PNG"));

    // The header's width and height, and then its checksum.
    file[18] = file[22] = 0x40;
    const std::uint32_t sum = crc32(0, &file[12], 17);
    for (int i = 0; i < 4; ++i) file[29 + i] = sum >> (24 - 8 * i) & 0xff;
    write_file(folder / "a.png", file);
    CHECK(refused(folder / "a.png") == "a.png: 16448x16448 is more than the limit of 32 million pixels");
}

TEST_CASE_METHOD(Pictures, "A list takes its background's inks, unless it has its own") {
    SceneOptions options;
    options.background = png(256, 256, [](int, int y) { return rgb_of(y < 200 ? 11 : 6); });
    const auto list = folder.write("a.csv", "frame,x1,y1,x2,y2,x3,y3,pen\n0,1,2,3,4,5,6,3\n");
    const Scene plain = load_scene(list, options, no_warning);
    CHECK(plain.inks == Inks{11, 6, 0, 26});
    CHECK((plain.background == painted_page({}, [](int, int y) { return y < 200 ? 0 : 1; })));
    CHECK(plain.files == std::vector{list, *options.background});

    const auto picture = [](int ink) {
        return fmt::format(
            "<Datas><lstTriangle><Triangle/></lstTriangle><palette><int>{}</int><int>11</int></palette></"
            "Datas>",
            ink);
    };
    const auto project =
        folder.write("a.xml", "<Projet><lstData>" + picture(0) + picture(1) + "</lstData></Projet>");
    const Scene own = load_scene(project, options, warnings.warn);
    CHECK(own.inks == Inks{0, 11, 20, 6});
    CHECK((own.background == painted_page({}, [](int, int y) { return y < 200 ? 1 : 3; })));
    CHECK_THAT(warnings.text, Contains("change with each picture's inks"));

    options.compile.inks = {6, 0, 11, 1};
    const Scene given = load_scene(project, options, no_warning);
    CHECK(given.inks_of(1) == options.compile.inks);
    CHECK((given.background == painted_page({}, [](int, int y) { return y < 200 ? 2 : 0; })));
}

}  // namespace
}  // namespace tribeam::test
