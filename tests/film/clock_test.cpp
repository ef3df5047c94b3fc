// What the film player's clock times: the tune, holds, each picture's inks, and a picture's build-up.

#include "film/screening.hpp"
#include "scene/baker/forms.hpp"
#include "scene/lists/read_list.hpp"
#include "session/measure.hpp"

namespace tribeam::test {
namespace {

Scene bench_scene(const std::string& name) {
    return read_list(project_file("bench/" + name + ".csv"), {});
}

TEST_CASE("The tune steps within each VSYNC, even while one triangle fills the screen") {
    const Screen screen = GENERATE(Screen{}, Screen{0, 96, 168}, Screen{2, 60, 272});
    const PlayerOptions options{.kind = GENERATE(PlayerKind::triangles, PlayerKind::baked),
                                .erase = GENERATE(EraseMethod::rect, EraseMethod::screen),
                                .music = example_tune()};
    Scene scene{.source = "full.csv", .frames{}, .screen = screen};
    const Triangle whole{{Point{-9999, -1}, Point{9999, -1}, Point{0, 9999}}, 1, 1};
    scene.frames = {{whole}, {whole}, {}, {}};
    // Type 0 has the shortest VSYNC.
    Screening screening{scene, options, CrtcType::hd6845s};
    screening.run_to_frame(30);
    CHECK(screening.latest_step() < Microseconds{1000});
    for (std::size_t i = 0; i < screening.shown.size(); ++i)
        REQUIRE((screening.shown[i].page == right_page(scene, i)));
}

TEST_CASE("The tune and its clock take under 8% of the time") {
    const double share = clock_share(bench_scene("cube"), {.music = example_tune()});
    CHECK(share > 0.02);
    CHECK(share < 0.08);
}

TEST_CASE("A held frame stays up for its fields, and a slower one for as long as it takes") {
    const Scene scene = bench_scene("cube");
    const int buffers = GENERATE(1, 2);
    Screening slow{scene, {.buffers = buffers, .hold = 300}};
    slow.run_to_frame(3);
    for (const std::int64_t stay : slow.stays())
        CHECK((buffers == 2 ? stay == 300 : stay > 300 && stay < 305));

    Screening quick{scene, {.hold = 2}};
    quick.run_to_frame(66);
    CHECK(std::ranges::min(quick.stays()) == 2);
    CHECK(std::ranges::max(quick.stays()) > 2);
}

TEST_CASE("An even hold gives every frame the slowest one's fields, loop after loop") {
    const Scene scene = bench_scene("torus");
    PlayerOptions options{.kind = GENERATE(PlayerKind::triangles, PlayerKind::baked), .holds_evenly = true};
    if (GENERATE(false, true)) options.music = example_tune();
    options.hold = even_hold(scene, options);
    Screening screening{scene, options};
    screening.run_to_frame(3 * scene.frames.size());
    const std::vector<std::int64_t> stays = screening.stays();
    CHECK(std::ranges::count(stays, options.hold) == std::ssize(stays));
    for (std::size_t i = 0; i < scene.frames.size() + 2; ++i)
        REQUIRE((screening.shown[i].page == right_page(scene, i)));
    CHECK(screening.recorder.visible_page_writes() == 0);
    if (!options.music) {
        --options.hold;
        CHECK(measure_loop(scene, options).slowest_fields == options.hold + 1);
    }
}

TEST_CASE("An even hold is even with one page too") {
    const Scene scene = bench_scene("cube");
    PlayerOptions options{.buffers = 1, .holds_evenly = true};
    options.hold = even_hold(scene, options);
    Screening screening{scene, options};
    screening.run_to_frame(70);
    CHECK(std::ranges::count(screening.stays(), options.hold) == 69);
}

TEST_CASE("Under a hold, the baked player spends its RAM on the slowest frames") {
    const auto form = [](int bytes, int fields) { return Form{{Piece{Bytes(bytes - 1)}}, fields}; };
    const FrameForms frames{
        {form(10, 4), form(20, 1)}, {form(10, 6), form(30, 5), form(60, 3)}, {form(10, 2), form(15, 1)}};
    const auto fields_of = [](const std::vector<const Form*>& chosen) {
        return std::array{chosen[0]->fields, chosen[1]->fields, chosen[2]->fields};
    };
    CHECK(fields_of(quickest_within(frames, 80)) == std::array{1, 5, 1});
    CHECK(fields_of(evenest_within(frames, 80, 1)) == std::array{4, 3, 2});
    CHECK(fields_of(evenest_within(frames, 1000, 4)) == std::array{4, 3, 2});

    // With room to spare, it bakes only as much as the hold needs.
    const Scene torus = bench_scene("torus");
    const LoopCost held = measure_loop(torus, {.kind = PlayerKind::baked, .ram_kb = 576, .hold = 2});
    CHECK(held.slowest_fields == 2);
    CHECK(held.scene_bytes <
          measure_loop(torus, {.kind = PlayerKind::baked, .ram_kb = 576}).scene_bytes * 2 / 3);
}

TEST_CASE("Each picture gets its own inks, in the field that first shows it") {
    Scene scene = random_scene(1, GENERATE(Screen{}, Screen{.mode = 0}), 3, 2);
    for (std::uint8_t shift : {0, 0, 5}) {
        Inks inks = scene.inks;
        for (std::uint8_t& ink : inks) ink = (ink + shift) % colour_count;
        scene.styles.push_back({inks});
    }
    Screening screening{scene, {.kind = GENERATE(PlayerKind::triangles, PlayerKind::baked)}};
    screening.run_to_frame(8);
    for (std::size_t i = 0; i < screening.shown.size(); ++i)
        CHECK(first_of(screening.shown[i].inks, scene.screen.pens()) == scene.styles[i % 3].inks);
}

TEST_CASE("A picture is built up triangle by triangle, at its own pace, on the hidden page") {
    constexpr int triangles = 12;
    Scene scene = random_scene(Catch::rngSeed(), {1, 16, 40}, 2, triangles);
    scene.styles = {{scene.inks, 200}, {scene.inks, 5}};
    Screening screening{scene,
                        {.kind = GENERATE(PlayerKind::triangles, PlayerKind::baked),
                         .erase = GENERATE(EraseMethod::rect, EraseMethod::triangles),
                         .builds_up = true}};
    // At 5 ms, four triangles are due in each field.
    std::vector<std::pair<int, int>> expected;
    for (int count = 1; count <= triangles; ++count) expected.emplace_back(0, count);
    for (const int count : {4, 8, 12}) expected.emplace_back(1, count);
    screening.run_to_frame(2 * expected.size() + 1);
    for (std::size_t i = 0; i < screening.shown.size(); ++i) {
        const auto [picture, count] = expected[i % expected.size()];
        const Frame& all = scene.frames[picture];
        CAPTURE(i);
        REQUIRE((screening.shown[i].page ==
                 reference_page({all.begin(), all.begin() + count}, EdgeRule::tight, scene.screen)));
    }
    CHECK(screening.shown[triangles - 1].field - screening.shown[0].field ==
          (triangles - 1) * 200'000 / 19'968);
    CHECK(screening.stays()[triangles - 1] == 100);
    CHECK(screening.recorder.visible_page_writes() == 0);
}

}  // namespace
}  // namespace tribeam::test
