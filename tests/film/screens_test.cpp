// Every mode and shape, on the whole machine, against the fill's definition.

#include "film/screening.hpp"
#include "session/measure.hpp"

namespace tribeam::test {
namespace {

void check_pages(const Scene& scene, const PlayerOptions& options, CrtcType crtc = CrtcType::um6845r) {
    CAPTURE(scene.screen.name(), options.kind, options.edges, options.erase, options.buffers, options.ram_kb,
            crtc);
    Screening screening{scene, options, crtc};
    screening.run_to_frame(scene.frames.size() + 4);
    for (std::size_t i = 0; i < screening.shown.size(); ++i) {
        CAPTURE(i);
        REQUIRE((screening.shown[i].page == right_page(scene, i, options.edges)));
    }
    CHECK(screening.unlocked_fields == 0);
    if (options.buffers == 2) CHECK(screening.recorder.visible_page_writes() == 0);
}

Page noise_on(const Screen& screen) {
    RandomTriangles random{7};
    Page page{};
    for (int y = 0; y < screen.lines; ++y) {
        for (int x = 0; x < screen.width(); ++x) plot(page, x, y, random.below(screen.pens()), screen);
    }
    return page;
}

TEST_CASE("Random triangles give the formula's pages at every width of every mode, with both players") {
    const int mode = GENERATE(0, 1, 2);
    RandomTriangles random{Catch::rngSeed() + mode};
    for (int row_bytes = 2; row_bytes <= Screen::most_row_bytes; row_bytes += 2) {
        const int most_lines = std::min(2048 / row_bytes * 8, Screen::most_lines);
        const Screen screen{mode, row_bytes, most_lines - random.below(2) * random.below(most_lines)};
        const Scene scene = random_scene(random.below(1 << 30), screen, 3, 4, random.below(3) == 0);
        for (const PlayerKind kind : {PlayerKind::triangles, PlayerKind::baked}) {
            check_pages(scene,
                        {.kind = kind,
                         .edges = static_cast<EdgeRule>(random.below(2)),
                         .erase = static_cast<EraseMethod>(random.below(3)),
                         .ram_kb = random.below(2) == 0 ? 64 : 128},
                        static_cast<CrtcType>(random.below(5)));
        }
    }
}

TEST_CASE("The usual screens take both fill rules, every way to erase, and one page or two") {
    const Screen screen = GENERATE(Screen{0, 64, 256}, Screen{0, 80, 200}, Screen{1, 64, 256},
                                   Screen{1, 96, 168}, Screen{2, 80, 200}, Screen{2, 60, 272});
    const Scene scene = random_scene(Catch::rngSeed(), screen, 3, 6, true);
    for (const EdgeRule edges : {EdgeRule::tight, EdgeRule::article}) {
        for (const EraseMethod erase : {EraseMethod::rect, EraseMethod::triangles, EraseMethod::screen}) {
            for (const int buffers : {1, 2})
                check_pages(scene, {.edges = edges, .erase = erase, .buffers = buffers});
        }
        check_pages(scene, {.kind = PlayerKind::baked, .edges = edges, .buffers = 1});
    }
}

TEST_CASE("A span of any width keeps its neighbours, also where it crosses a multiple of 256 bytes") {
    const Screen screen =
        GENERATE(Screen{0, 64, 256}, Screen{0, 96, 168}, Screen{1, 80, 200}, Screen{2, 96, 168});
    Scene scene{.source = "spans.csv", .frames{}, .screen = screen};
    scene.background = noise_on(screen);
    for (int phase = 0, y = 0; phase < screen.pixels_a_byte(); ++phase) {
        for (int width = 1; width <= std::min(screen.width() - phase, 300);
             ++width, y = (y + 1) % screen.lines) {
            if (y == 0) scene.frames.emplace_back();
            const int spare_bytes = (screen.width() - phase - width) / screen.pixels_a_byte();
            const int left = phase + width * 7 % (spare_bytes + 1) * screen.pixels_a_byte();
            scene.frames.back().push_back(
                {{Point{left, y}, Point{left + width, y}, Point{left, y + 1}}, 1, 0});
        }
    }
    check_pages(scene, {});
}

TEST_CASE("A triangle from far off the screen is cut exactly") {
    constexpr int far = Triangle::farthest;
    Scene scene{.source = "far.csv", .frames{}, .screen = GENERATE(Screen{}, Screen{2, 96, 168})};
    scene.frames = {{{{Point{-far, -far}, Point{far, far - 7}, Point{-far, far}}, 1, 1}},
                    {{{Point{-far, -far}, Point{far, -far}, Point{0, far}}, 1, 0}},
                    {{{Point{-9, -9}, Point{-1, 300}, Point{-300, 5}}, 1, 1}}};
    check_pages(scene, {.edges = GENERATE(EdgeRule::tight, EdgeRule::article)});
}

TEST_CASE("Erasing restores a background") {
    const Screen screen = GENERATE(Screen{}, Screen{0, 80, 197}, Screen{1, 48, 272}, Screen{2, 96, 168});
    Scene scene = random_scene(Catch::rngSeed(), screen, 5, 3);
    scene.background = noise_on(screen);
    for (const EraseMethod erase : {EraseMethod::rect, EraseMethod::triangles, EraseMethod::screen})
        check_pages(scene, {.erase = erase});
    check_pages(scene, {.kind = PlayerKind::baked});
}

TEST_CASE("Lists run on through every bank, and are found again there to be erased") {
    const Scene scene = random_scene(Catch::rngSeed(), {0, 16, 24}, 9, 3000);
    const PlayerOptions options{.erase = EraseMethod::triangles, .ram_kb = 576};
    CHECK(show_of(scene, options).image.scene_bytes > 12 * bank_bytes);
    check_pages(scene, options);
}

TEST_CASE("Each screen is in the middle of the monitor, in its own mode and inks") {
    const Screen screen =
        GENERATE(Screen{0, 80, 200}, Screen{1, 96, 168}, Screen{2, 60, 264}, Screen{0, 4, 8});
    const auto crtc = static_cast<CrtcType>(GENERATE(0, 1, 2));
    CAPTURE(screen.name(), crtc);
    Scene scene{.source = "full.csv", .frames{}, .screen = screen};
    scene.frames = {{{{Point{-9999, -1}, Point{9999, -1}, Point{0, 9999}}, 1, 1}}};
    scene.inks[1] = 26;
    Screening screening{play(show_of(scene, {}), crtc), Engine::cosim};
    screening.run_to_frame(3);

    const Picture& picture = screening.machine.monitor().picture();
    const auto is_lit = [](Rgb rgb) {
        return display_colour(rgb) == std::array<std::uint8_t, 3>{255, 255, 255};
    };
    const auto first = std::ranges::find_if(picture.pixels, is_lit) - picture.pixels.begin();
    CHECK(std::ranges::count_if(picture.pixels, is_lit) >= (screen.row_bytes * 8 - 1) * screen.lines);
    CHECK(first % Picture::width == Approx((Picture::width - screen.row_bytes * 8) / 2.0).margin(1));
    CHECK(first / Picture::width == Approx((Picture::height - screen.lines) / 2.0).margin(4));
    CHECK(first_of(screening.inks(), screen.pens()) == scene.inks);
}

TEST_CASE("A size that the machine cannot show is refused with the rule") {
    CHECK(Screen::of_size("--screen", 1, 384, 168) == Screen{1, 96, 168});
    CHECK_THROWS_WITH(Screen::of_size("--screen", 1, 384, 169),
                      Catch::Contains("a page holds 1 to 168 lines"));
    CHECK_THROWS_WITH(Screen::of_size("--screen", 0, 162, 100),
                      Catch::Contains("a multiple of 4, up to 192"));
    CHECK_THROWS_WITH(Screen::of_size("--screen", 2, 784, 100), Catch::Contains("up to 768"));
    CHECK_THROWS_WITH(Screen::of_size("--screen", 1, 128, 273),
                      Catch::Contains("the monitor shows 1 to 272"));
}

TEST_CASE("No row costs a quarter more at 320x200, or any more in mode 0, than at 256x256") {
    // Two upright edges, within the lines that cross no multiple of 256 bytes.
    const auto time_of = [](const Screen& screen, int left, int width) {
        Scene scene{.source = "rows.csv", .frames{{}}, .screen = screen};
        const Triangle tall{{Point{left, 0}, Point{left + width, 0}, Point{left + width, 24}}, 1, 1};
        scene.frames[0].assign(40, tall);
        return static_cast<double>(measure_loop(scene, {}).draw.count());
    };
    for (const int width : {2, 4, 8, 14, 16, 22, 32, 64, 128, 250}) {
        for (const int left : {0, 2}) {
            CAPTURE(left, width);
            const double standard = time_of({}, left, width);
            CHECK(time_of({1, 80, 200}, left, width) / standard < 1.25);
            CHECK(time_of({.mode = 0}, left / 2, width / 2) / standard < 1.04);
        }
    }
}

}  // namespace
}  // namespace tribeam::test
