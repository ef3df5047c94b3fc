// Films of several parts: their order and times, fades, and loading from the disc.

#include <numeric>

#include "film/screening.hpp"

namespace tribeam::test {
namespace {

Part part_of(Scene scene, int loops, int fields = 0, int ram_kb = 128) {
    const PlayerOptions options{.ram_kb = ram_kb, .music = example_tune(), .is_part = true};
    return {"a part", std::move(scene), options, loops, fields};
}

Input input_of(const std::vector<Part>& parts, CrtcType crtc = CrtcType::um6845r) {
    return play({.name = "film.toml", .parts = parts, .image = build_film(parts)}, crtc);
}

// Two passes, and the first frame of a third.
void check_order(Screening& screening, const std::vector<Part>& parts) {
    std::vector<std::pair<const Scene*, std::size_t>> expected;
    for (const Part& part : parts) {
        for (std::size_t i = 0; i < part.loops * part.scene.frames.size(); ++i)
            expected.emplace_back(&part.scene, i);
    }
    for (std::size_t i = 0; i <= 2 * expected.size(); ++i) {
        CAPTURE(i);
        screening.run_to_frame(i + 1);
        const auto [scene, frame] = expected[i % expected.size()];
        REQUIRE((screening.shown[i].page == right_page(*scene, frame)));
        REQUIRE(first_of(screening.shown[i].inks, scene->screen.pens()) == scene->inks);
    }
    CHECK(screening.recorder.visible_page_writes() == 0);
    CHECK(screening.unlocked_fields == 0);
}

// Quick to draw, and about that large.
Scene bulky_scene(unsigned seed, int kb) {
    constexpr int triangles_a_kb = 120;
    return random_scene(seed, {0, 12, 16}, 3, kb * triangles_a_kb / 3);
}

// Any two need more than the RAM. With 128 KB the first takes only the base bank.
std::vector<Part> parts_on_three_reels(int ram_kb) {
    const std::array kb = ram_kb == 64 ? std::array{7, 7, 7} : std::array{9, 72, 40};
    return {part_of(bulky_scene(1, kb[0]), 1, 0, ram_kb), part_of(bulky_scene(2, kb[1]), 1, 0, ram_kb),
            part_of(bulky_scene(3, kb[2]), 2, 0, ram_kb)};
}

TEST_CASE("Parts follow each other in their own modes, shapes and inks, and every field keeps its length") {
    std::vector<Part> parts;
    for (const Screen& screen :
         {Screen{0, 80, 200}, Screen{2, 60, 272}, Screen{1, 96, 8}, Screen{1, 96, 8}, Screen{}}) {
        const int number = static_cast<int>(parts.size());
        parts.push_back(part_of(random_scene(number, screen, 1 + number % 3, 3), 1 + number % 2));
        parts.back().scene.inks[1] = 3 + number;
        parts.back().options.kind = number == 1 ? PlayerKind::baked : PlayerKind::triangles;
    }
    Screening screening{input_of(parts, static_cast<CrtcType>(GENERATE(0, 1, 2, 3, 4))), Engine::cosim};
    check_order(screening, parts);
    CHECK(screening.latest_step() < Microseconds{1000});
}

TEST_CASE("A timed part gives way to the next after exactly its fields") {
    std::vector<Part> parts{part_of(random_scene(1, {}, 1, 30), 0, 150),
                            part_of(random_scene(2, {.mode = 0}, 7, 5), 0, 211),
                            part_of(random_scene(3, {}, 1, 60), 0, 50)};
    const int hold = GENERATE(1, 45, 400);
    for (Part& part : parts) part.options.hold = hold;
    Screening screening{input_of(parts)};
    std::vector<std::int64_t> starts;
    for (std::size_t next = 1; starts.size() < 4; ++next) {
        screening.run_to_frame(next);
        if (screening.shown.back().page == right_page(parts[starts.size() % 3].scene, 0))
            starts.push_back(screening.shown.back().field);
    }
    std::adjacent_difference(starts.begin(), starts.end(), starts.begin());
    CHECK(std::vector(starts.begin() + 1, starts.end()) == std::vector<std::int64_t>{150, 211, 50});
}

TEST_CASE("A fade takes the inks down to black, one gun at a time, and the next part's up") {
    std::vector<Part> parts{part_of(random_scene(1, {}, 1, 3), 0, 60),
                            part_of(random_scene(2, {}, 1, 3), 0, 60)};
    parts[0].fades_out = true;
    parts[0].scene.inks = {13, 26, 0, 0};
    parts[1].scene.inks = {0, 24, 0, 0};
    Screening screening{input_of(parts)};
    screening.run_to_frame(1);
    Inks pen_1;
    for (; screening.shown.size() < 3; screening.run_field()) pen_1.push_back(screening.inks()[1]);
    CHECK(pen_1.size() == 120);
    pen_1.erase(std::unique(pen_1.begin(), pen_1.end()), pen_1.end());
    // White loses red, green and then blue. Yellow has no blue to gain. The second part ends in a cut.
    CHECK(pen_1 == Inks{26, 23, 14, 13, 10, 1, 0, 9, 12, 21, 24});
    CHECK(screening.inks()[1] == 26);
}

TEST_CASE("A film larger than RAM loads from its disc, and the tune is never a field late") {
    const std::vector<Part> parts = parts_on_three_reels(GENERATE(64, 128));
    Input input = input_of(parts, CrtcType::hd6845s);
    REQUIRE_THAT(build_film(parts).later_reels.back().name, Catch::StartsWith("REEL03"));
    CAPTURE(part_bytes(parts[0]), part_bytes(parts[1]));
    // A turn of exactly ten fields brings a sector back just as the tune steps again.
    input.machine.discs.drives[0].turn_time = Microseconds{GENERATE(194'000, 199'680, 206'000)};
    Screening screening{std::move(input)};
    check_order(screening, parts);
    CHECK(screening.latest_step() > Microseconds{10'000});
    CHECK(screening.latest_step() < field_time);
}

TEST_CASE("A film stops, with its tune going on, at a disc that is missing or is not its own") {
    const std::vector<Part> parts = parts_on_three_reels(64);
    Input input = input_of(parts);
    std::optional<Disc>& disc = input.machine.discs.drives[0].disc;
    std::vector<DiscFile> files = disc_files_of(build_film(parts));
    std::ranges::reverse(files);
    disc = disc_with("copy.dsk", files);
    if (GENERATE(false, true)) disc.reset();
    Screening screening{std::move(input)};
    while (screening.machine.fields() < 600) screening.run_field();

    CHECK(screening.shown.size() == parts[0].scene.frames.size());
    check_shows_a_message(screening);
    CHECK(std::ssize(screening.steps) > 590);
}

TEST_CASE("A part or a film that is too large is refused by name") {
    std::vector<Part> parts{part_of(bulky_scene(1, 1), 1), part_of(bulky_scene(2, 90), 1)};
    parts[1].place = "the second";
    CHECK_THROWS_WITH(
        build_film(parts),
        Catch::Matches("the second: it needs .* KB, and --ram 128 leaves 77 KB for it beside the tune; .*"));

    parts.assign(4, part_of(bulky_scene(2, 65), 1));
    parts[2].place = "the third";
    CHECK_THROWS_WITH(build_film(parts),
                      Catch::StartsWith("the third: with this part the film is more than a disc"));
}

}  // namespace
}  // namespace tribeam::test
