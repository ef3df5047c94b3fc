// A polygon stream as INPUT, and as a film's part.

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include "process/process.hpp"
#include "scene/loader/load_scene.hpp"
#include "scene/stream/streams.hpp"

using namespace tribeam;
using namespace tribeam::test;

namespace {

void fail_on_warning(const std::string& warning) {
    FAIL("warning: " << warning);
}

void write_two_boxes(const std::filesystem::path& path, const StPalette& palette = {0, 0x700, 0x077}) {
    const StreamFrame first{.palette = palette, .polygons{box_of(1, {0, 0}, {99, 99})}};
    const StreamFrame second{.palette = palette,
                             .polygons{box_of(1, {9, 9}, {99, 99}), box_of(2, {0, 0}, {50, 50})}};
    write_file(path, write_stream({{first, second}}));
}

nlohmann::json stream_facts(const ScratchFolder& folder, const Words& arguments) {
    return nlohmann::json::parse(succeed(folder, Words{"info", "--json"} + arguments).out);
}

}  // namespace

TEST_CASE("A stream is a scene of pictures in mode 0 at 128x200, and given inks replace all its palettes") {
    const Scene scene = load_scene(tunnel, {}, fail_on_warning);
    CHECK(scene.screen.name() == "mode 0 at 128x200");
    CHECK(scene.frames == std::vector<Frame>(128));
    CHECK(scene.pictures->size() == 128);
    CHECK(scene.inks == scene.inks_of(0));
    CHECK(scene.inks != scene.inks_of(64));
    CHECK(scene.files == std::vector<std::filesystem::path>{tunnel});

    SceneOptions options;
    options.compile.inks = default_inks(0);
    const Scene given = load_scene(tunnel, options, fail_on_warning);
    CHECK(given.inks == default_inks(0));
    CHECK(given.inks_of(64) == default_inks(0));
}

TEST_CASE("info describes a stream, which is known by its extension or by --format") {
    const ScratchFolder folder;
    const Words input =
        GENERATE(Words{"a.NiCcC"}, Words{"a.bin", "--format", "niccc"}, Words{"a.toml", "--format", "niccc"},
                 Words{"a.niccc", "--player", "polygons", "--mode", "0", "--screen", "128x200"});
    write_two_boxes(folder / input.front());
    const nlohmann::json facts = stream_facts(folder, input);
    CHECK(facts["kind"] == "polygon stream");
    CHECK(facts["frames"] == 2);
    CHECK(facts["polygons"] == 3);
    CHECK(facts["screen"] == "128x200");
    CHECK(facts["player"] == "polygons");
}

TEST_CASE("In a film, a stream gets the polygons player and other parts keep theirs") {
    const ScratchFolder folder;
    write_two_boxes(folder / "a.niccc");
    write_two_boxes(folder / "b.bin");
    std::ignore = folder.write("film.toml",
                               "[[part]]\ninput = 'a.niccc'\n[[part]]\ninput = 'b.bin'\noptions = '--format "
                               "niccc'\n[[part]]\ninput = '" +
                                   cube + "'\n");
    const nlohmann::json parts = stream_facts(folder, {"film.toml"})["parts"];
    CHECK(parts[0]["player"] == "polygons");
    CHECK(parts[1]["player"] == "polygons");
    CHECK(parts[2]["player"] == "triangles");
}

TEST_CASE("A stream warns of a model's options, and of having no colour but black") {
    const ScratchFolder folder;
    write_two_boxes(folder / "a.niccc", {});
    CHECK_THAT(
        succeed(folder, {"info", "a.niccc", "--steps", "9"}).err,
        Catch::Contains("a polygon stream has its own frames") && Catch::Contains("all its inks are black"));
}

TEST_CASE("What a stream cannot honour is refused in one line") {
    const ScratchFolder folder;
    write_two_boxes(folder / "a.niccc");
    std::ignore = folder.write("cut.niccc", "\x01\x13");
    std::ignore = folder.write("film.toml", "[[part]]\ninput = 'a.niccc'\noptions = '--player triangles'\n");
    const auto [arguments, message] = GENERATE(table<Words, std::string>({
        {Words{"info", "a.niccc", "--player", "triangles"}, "--player can only be polygons"},
        {Words{"run", "a.niccc", "--headless", "--fields", "1", "--player", "baked"},
         "--player can only be polygons"},
        {Words{"info", "film.toml"}, "part 1: a.niccc: a polygon stream has no triangles"},
        {Words{"info", "a.niccc", "--mode", "1"}, "--mode can only be 0"},
        {Words{"info", "a.niccc", "--screen", "160x200"}, "--screen can only be 128x200"},
        {Words{"info", "a.niccc", "--background", "a.png"}, "it takes no --background"},
        {Words{"info", "a.niccc", "--build-up"}, "no triangles for --build-up"},
        {Words{"info", "a.niccc", "--inks", "0,1,2,3"}, "mode 0 takes 16 colours, not 4"},
        {Words{"export", "a.niccc", "-o", "a.csv"}, "a polygon stream has no triangles to write"},
        {Words{"export", "a.niccc", "-o", "a.asm"}, "a polygon stream has no triangles to write"},
        {Words{"export", "--format", "niccc", "-o", "a.sna"}, "--format: there is no INPUT"},
        {Words{"info", "cut.niccc"}, "cut.niccc, frame 0, byte 2: cut short"},
    }));
    const Outcome outcome = tribeam_in(folder, arguments);
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, Catch::Contains(message));
    CHECK(std::ranges::count(outcome.err, '\n') == 1);
}
