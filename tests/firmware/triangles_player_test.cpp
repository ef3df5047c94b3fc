#include <catch2/catch.hpp>

#include "base/input_error.hpp"
#include "firmware_bench.hpp"
#include "random_triangles.hpp"

namespace tribeam::test {
namespace {

constexpr int bank_bytes = 16384;

Scene scene_of(std::vector<Frame> frames) {
    return {.source = "test.csv", .frames = std::move(frames)};
}

// Quick to draw, 16 bytes long, and placed so that one missing from thousands would show.
Triangle speck(int number) {
    const auto at = [&](int dx, int dy) {
        return Point{static_cast<std::uint8_t>(number % 128 * 2 + dx),
                     static_cast<std::uint8_t>(number / 128 % 63 * 4 + dy)};
    };
    const auto pen = static_cast<std::uint8_t>(1 + number % 3);
    return {{at(0, 0), at(1, 1), at(0, 3)}, pen, pen};
}

Scene specks(int count, int per_frame) {
    std::vector<Frame> frames((count + per_frame - 1) / per_frame);
    for (int number = 0; number < count; ++number) frames[number / per_frame].push_back(speck(number));
    return scene_of(std::move(frames));
}

// Plays a loop and enough of the next to erase its last frames.
void check_loop(const Scene& scene, const PlayerOptions& options) {
    FirmwareBench bench{build_player(scene, options)};
    for (std::size_t number = 0; number < scene.frames.size() + 3; ++number) {
        CAPTURE(number);
        const PlayedFrame played = bench.play_frame();
        REQUIRE(played.page_address == (options.buffers == 2 && number % 2 == 1 ? 0x8000 : 0xc000));
        REQUIRE((played.page == reference_page(scene.frames[number % scene.frames.size()], options.edges)));
    }
    CHECK((bench.visible_writes == 0) == (options.buffers == 2));
}

}  // namespace

TEST_CASE("Every set of options shows the same frames in a loop, and only a lone page is drawn in view") {
    const PlayerOptions options{
        .edges = GENERATE(EdgeRule::tight, EdgeRule::article),
        .erase = GENERATE(EraseMethod::rect, EraseMethod::triangles, EraseMethod::screen),
        .buffers = GENERATE(1, 2),
        .is_compact = GENERATE(false, true)};
    CAPTURE(options.edges, options.erase, options.buffers, options.is_compact);
    RandomTriangles random{4};
    std::vector<Frame> frames(41);
    for (Frame& frame : frames) frame = random.frame(random.below(4));
    check_loop(scene_of(frames), options);
    check_loop(scene_of({random.frame(20)}), options);
}

TEST_CASE("The baked player shows the same frames, whatever forms the RAM allows") {
    const PlayerOptions options{.kind = PlayerKind::baked,
                                .edges = GENERATE(EdgeRule::tight, EdgeRule::article),
                                .buffers = GENERATE(1, 2),
                                .ram_kb = GENERATE(64, 128, 576)};
    CAPTURE(options.edges, options.buffers, options.ram_kb);
    RandomTriangles random{Catch::rngSeed()};
    std::vector<Frame> frames(31);
    for (Frame& frame : frames) frame = random.frame(random.below(12));
    CHECK(build_player(scene_of(frames), options).symbols.contains("run_tokens"));
    check_loop(scene_of(frames), options);
    for (const int count : {1, 2, 3})
        check_loop(scene_of({frames.begin() + 5, frames.begin() + 5 + count}), options);
}

TEST_CASE("The baked player takes any scene that the triangles player does") {
    check_loop(specks(1021, 128), {.kind = PlayerKind::baked, .ram_kb = 64});
    check_loop(specks(33'000, 2'500), {.kind = PlayerKind::baked, .ram_kb = 576});
    check_loop(scene_of({{}}), {.kind = PlayerKind::baked, .buffers = 2});
}

TEST_CASE("The player sets the CRTC, the mode and the inks for itself") {
    Scene scene = scene_of({{}});
    scene.inks = {1, 24, 20, 6};
    const PlayerImage image = build_player(scene, {});
    CHECK(image.crtc == std::array<std::uint8_t, 16>{63, 32, 42, 0x8e, 38, 0, 32, 34, 0, 7, 0, 0, 0x30});

    FirmwareBench bench{image};
    bench.registers.iff1 = bench.registers.iff2 = true;
    bench.registers.after_ei = true;
    bench.play_frame();
    CHECK(std::equal(image.crtc.begin(), image.crtc.end(), bench.crtc.begin()));
    CHECK(bench.mode_and_roms == 0x8d);
    CHECK(bench.inks == std::array<std::uint8_t, 17>{4, 10, 19, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4});
}

TEST_CASE("A frame is flipped in the first VSYNC that it can use, and has that VSYNC to itself") {
    const int vsync_lines = GENERATE(8, 16);
    // From no work to over a field's, in steps shorter than a VSYNC. The first triangle widens the erase.
    std::vector<Frame> frames(4);
    Frame growing{{{Point{0, 0}, Point{0, 0}, Point{100, 24}}, 1, 1}};
    for (int number = 0; number < 140; ++number) {
        growing.push_back(speck(number));
        frames.push_back(growing);
    }
    FirmwareBench bench{build_player(scene_of(frames), {.ram_kb = 576}), vsync_lines};

    Microseconds last_flip = bench.play_frame().flipped;
    for (std::size_t number = 1; number < frames.size(); ++number) {
        CAPTURE(vsync_lines, number);
        const PlayedFrame played = bench.play_frame();
        const auto line = played.flipped % field_time / line_time - FirmwareBench::vsync_line;
        REQUIRE(line >= 0);
        REQUIRE(line <= vsync_lines);
        REQUIRE(played.flipped / field_time > last_flip / field_time);
        REQUIRE(played.begun - last_flip < line_time);
        if (played.erase > vsync_lines * line_time) {
            const Microseconds ready = played.begun + played.erase + played.draw;
            REQUIRE(played.flipped - ready < field_time - (vsync_lines - 2) * line_time);
        }
        last_flip = played.flipped;
    }
}

TEST_CASE("A lone page shows each frame for one whole field before it is erased") {
    FirmwareBench bench{build_player(specks(6, 2), {.buffers = 1})};
    Microseconds last_flip = bench.play_frame().flipped;
    for (int number = 1; number < 5; ++number) {
        const PlayedFrame played = bench.play_frame();
        CHECK(played.begun / field_time == last_flip / field_time + 1);
        CHECK(played.begun % field_time / line_time == FirmwareBench::vsync_line);
        last_flip = played.flipped;
    }
}

TEST_CASE("Frames run on from bank to bank, through every page of the expansion") {
    check_loop(specks(33'000, 2'500), {.ram_kb = 576, .is_compact = true});
    check_loop(specks(5'000, 1'500), {.erase = EraseMethod::triangles});
}

TEST_CASE("A bank may end anywhere near the end of a frame") {
    const int first_frame = GENERATE(1021, 1022, 1023, 1024);
    const int blanks = GENERATE(0, 1, 2, 3, 4);
    CAPTURE(first_frame, blanks);
    Scene scene = specks(first_frame + 3, first_frame);
    scene.frames.insert(scene.frames.begin() + 1, blanks, Frame{});
    check_loop(scene,
               {.erase = blanks % 2 == 0 ? EraseMethod::rect : EraseMethod::triangles, .is_compact = true});
}

TEST_CASE("A scene may fill the RAM to its last byte, and no further") {
    // 1021 records of 16 bytes and 8 frames of 6.
    Scene scene = specks(1021, 128);
    const PlayerOptions options{.ram_kb = 64, .is_compact = true};
    REQUIRE(build_player(scene, options).scene_bytes == bank_bytes);
    CHECK(fits_player(scene, options));
    check_loop(scene, options);

    scene.frames.emplace_back();
    CHECK_FALSE(fits_player(scene, options));
    CHECK_THROWS_AS(build_player(scene, options), InputError);
}

TEST_CASE("Quicker records are used only where they need no CPC with more RAM") {
    const Triangle long_edged{{Point{0, 0}, Point{255, 100}, Point{31, 254}}, 1, 1};
    const auto sizes = [&](int count) {
        const Scene scene = scene_of({Frame(count, long_edged)});
        return std::pair{build_player(scene, {}).scene_bytes,
                         build_player(scene, {.is_compact = true}).scene_bytes};
    };
    CHECK(sizes(100).first > sizes(100).second);
    CHECK(sizes(1000).first == sizes(1000).second);
}

TEST_CASE("A scene that is too big is refused with its size and the remedy") {
    CHECK_THROWS_WITH(build_player(specks(6'000, 100), {}),
                      "test.csv: the scene needs 95 KB, and --ram 128 leaves 80 KB for it; "
                      "use --ram 576, or fewer frames or triangles");
    CHECK_THROWS_WITH(build_player(specks(40'000, 100), {.ram_kb = 576}),
                      Catch::EndsWith("leaves 528 KB for it; use fewer frames or triangles"));
}

}  // namespace tribeam::test
