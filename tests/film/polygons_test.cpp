// The polygons player: exact on triangles, and near and quick on polygon streams.

#include "film/screening.hpp"
#include "scene/lists/read_list.hpp"
#include "scene/stream/stream_file.hpp"
#include "scene/stream/stream_scene.hpp"
#include "session/measure.hpp"

namespace tribeam::test {
namespace {

using namespace std::chrono_literals;

const PlayerOptions in_576_kb{.kind = PlayerKind::polygons, .ram_kb = 576};

void check_exact(const Scene& scene, const PlayerOptions& options) {
    CAPTURE(scene.screen.name(), options.edges, options.buffers, options.hold);
    Screening screening{scene, options, CrtcType::hd6845s};
    screening.run_to_frame(2 * scene.frames.size() + 3);
    for (std::size_t i = 0; i < screening.shown.size(); ++i) {
        CAPTURE(i);
        REQUIRE((screening.shown[i].page == right_page(scene, i, options.edges)));
    }
    if (options.buffers == 2) CHECK(screening.recorder.visible_page_writes() == 0);
    if (options.music) CHECK(screening.latest_step() < 1ms);
}

TEST_CASE("The polygons player gives the formula's pages for random triangles, on every screen") {
    const int mode = GENERATE(0, 1, 2);
    RandomTriangles random{Catch::rngSeed() + mode};
    for (const int row_bytes : {2, 30, 50, 60, 64, 64, 64, 66, 80, 96}) {
        const Screen screen{mode, row_bytes, std::min(2048 / row_bytes * 8, Screen::most_lines)};
        PlayerOptions options = in_576_kb;
        options.edges = static_cast<EdgeRule>(random.below(2));
        options.buffers = 1 + std::min(random.below(4), 1);
        options.hold = 1 + random.below(2);
        if (random.below(2) == 0) options.music = example_tune();
        check_exact(random_scene(random.below(1 << 30), screen, 1 + random.below(4), 7, true), options);
    }
}

TEST_CASE("The polygons player shows the cube and the torus exactly, and half as fast again as triangles") {
    const Scene scene = read_list(project_file(GENERATE("bench/cube.csv", "bench/torus.csv")), {});
    const PlayerOptions options{.kind = PlayerKind::polygons};
    check_exact(scene, options);
    CHECK(measure_loop(scene, options).frames_per_second > 1.5 * measure_loop(scene, {}).frames_per_second);
}

TEST_CASE("Parts may each have another player") {
    std::vector<Part> parts;
    for (const PlayerKind kind :
         {PlayerKind::polygons, PlayerKind::triangles, PlayerKind::polygons, PlayerKind::baked})
        parts.push_back({"a part",
                         random_scene(parts.size(), {}, 3, 4),
                         {.kind = kind, .ram_kb = 576, .is_part = true},
                         2});
    Screening screening{
        play({.name = "film.toml", .parts = parts, .image = build_film(parts)}, CrtcType::um6845r)};
    screening.run_to_frame(30);
    for (std::size_t i = 0; i < screening.shown.size(); ++i)
        REQUIRE((screening.shown[i].page == right_page(parts[i / 6 % 4].scene, i)));
}

TEST_CASE("In too little room a part gives up pixels, and says how many") {
    const Scene scene = read_list(project_file("bench/torus.csv"), {});
    const PlayerOptions options{.kind = PlayerKind::polygons, .is_part = true, .share = 30'000};
    const Show show = show_of(scene, options);
    CHECK(show.image.scene_bytes <= 30'000);
    CHECK(show.image.parts[0].share_right > 0.99);
    CHECK(show.image.parts[0].share_right < 1);
    CHECK_THROWS_WITH(show_of(scene, {.kind = PlayerKind::polygons, .is_part = true, .share = 9'000}),
                      Catch::Contains("hold only about"));
}

TEST_CASE("A stream's pages are as near as the host says, and the same in every loop") {
    Scene scene = stream_scene("tunnel", read_stream(project_file("examples/tunnel.niccc")));
    const StreamCost cost = measure_stream(scene, in_576_kb);
    CHECK(cost.mean_share_right > 0.99);
    CHECK(cost.least_share_right > 0.96);
    CHECK(cost.visible_page_writes == 0);
    CHECK(cost.time < std::ssize(scene.frames) * 80ms);
    CHECK(show_of(scene, in_576_kb).image.parts[0].share_right ==
          Approx(cost.mean_share_right).margin(0.0003));

    // With an odd number, each frame comes on the other page in the next loop.
    const std::size_t frames = GENERATE(1, 2, 7);
    scene.frames.resize(frames);
    Screening screening{scene, in_576_kb};
    screening.run_to_frame(3 * frames + 2);
    for (std::size_t i = 0; i < screening.shown.size(); ++i) {
        REQUIRE((screening.shown[i].page == screening.shown[i % frames].page));
        REQUIRE(screening.shown[i].inks == scene.inks_of(i % frames));
    }
}

// Each frame has pen 0 behind its polygons.
Scene stream_of(int frames, const std::function<std::vector<StreamPolygon>(int frame)>& polygons) {
    PolygonStream stream;
    for (int i = 0; i < frames; ++i)
        stream.frames.push_back({.palette{0, 0x777, 0x700}, .polygons = polygons(i)});
    return stream_scene("a stream", stream);
}

void check_exact_from(std::size_t first, const Scene& scene) {
    Screening screening{scene, in_576_kb};
    screening.run_to_frame(scene.frames.size());
    for (std::size_t i = first; i < scene.frames.size(); ++i) {
        CAPTURE(i);
        REQUIRE((screening.shown[i].page == scene.pictures->at(i)));
    }
}

TEST_CASE("A stream's picture that stops moving soon stops flickering") {
    const PolygonStream tunnel = read_stream(project_file("examples/tunnel.niccc"));
    constexpr int stops_at = 10;
    check_exact_from(stops_at + 16,
                     stream_of(32, [&](int i) { return tunnel.frames[std::min(i, stops_at)].polygons; }));
    check_exact_from(0, stream_of(1, [&](int) { return tunnel.frames[0].polygons; }));
}

TEST_CASE("A stream's stars neither vanish nor leave trails") {
    check_exact_from(0, stream_of(20, [](int frame) {
                         std::vector<StreamPolygon> stars;
                         for (int star = 0; star < 24; ++star) {
                             const int x = (star * 37 + frame * (8 + star % 3 * 2)) % 240;
                             const int y = 4 + star * 8;
                             stars.push_back({1, {{x, y}, {x + 2, y}, {x + 2, y + 2}, {x, y + 2}}});
                         }
                         return stars;
                     }));
}

TEST_CASE("The ST-NICCC film takes under 2:03, with 99% of its pixels right") {
    const auto file = shared_file("data/niccc/scene1.niccc");
    if (!file) return;
    const Scene film = stream_scene("scene1.niccc", read_stream(*file));
    const StreamCost cost = measure_stream(film, in_576_kb);
    CHECK(cost.time < 2min + 3s);
    CHECK(cost.mean_share_right > 0.99);
    CHECK(cost.least_share_right > 0.93);
    CHECK(cost.visible_page_writes == 0);
    for (const Scene& other : {mirrored(film), reversed(film)})
        CHECK(measure_stream(other, in_576_kb).time.count() == Approx(cost.time.count()).epsilon(0.05));
}

}  // namespace
}  // namespace tribeam::test
