// Films and their flags, as a user gives them to the real program.

#include <fmt/core.h>

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include "process/process.hpp"

namespace tribeam::test {
namespace {

const std::string tune = project_file("examples/film/tune.ym");
const std::string boat = project_file("examples/sailing_boat.csv");
const std::string torus = project_file("bench/torus.csv");

std::string part(const std::string& input, const std::string& more = {}) {
    return fmt::format("[[part]]\ninput = '{}'\n{}\n", input, more);
}

std::vector<std::string> pages_shown(const ScratchFolder& folder, const Words& input, int frames) {
    std::filesystem::remove_all(folder / "p");
    succeed(folder, Words{"run", "--headless", "--engine", "model", "--pages", "p", "--frames",
                          std::to_string(frames)} +
                        input);
    std::vector<std::string> pages(frames);
    for (int n = 0; n < frames; ++n) pages[n] = contents_of(folder / fmt::format("p/{:04}.bin", n));
    return pages;
}

nlohmann::json facts_about(const ScratchFolder& folder, const Words& input) {
    return nlohmann::json::parse(succeed(folder, Words{"info", "--json"} + input).out);
}

TEST_CASE("A film's parts show what each shows alone, with paths from the film's folder") {
    const ScratchFolder folder;
    std::filesystem::create_directories(folder / "show/art");
    std::filesystem::copy(boat, folder / "show/art/boat.csv");
    const std::string film = folder.write(
        "show/film.toml", "options = '--edges article'\n" +
                              part("art\\Boat.CSV", "loops = 2\noptions = '--screen 320x200 --clip'") +
                              part(boat, "options = ['--mode', '0', '--clip']"));
    const auto wide = pages_shown(folder, {boat, "--edges", "article", "--screen", "320x200", "--clip"}, 8);
    const auto coarse = pages_shown(folder, {boat, "--edges", "article", "--mode", "0", "--clip"}, 4);
    CHECK((pages_shown(folder, {film}, 20) == wide + coarse + wide));
}

TEST_CASE("A film that loads its parts runs from its exported disc, with the ROMs or without") {
    const ScratchFolder folder;
    const std::string film = folder.write(
        "film.toml", fmt::format("music = '{}'\ntransition = 'fade'\n", tune) + part(torus) +
                         part(boat, "seconds = 0.5") + part(torus, "options = '--edges article'"));
    CHECK(facts_about(folder, {film})["loads_from_disc"] == true);
    CHECK(facts_about(folder, {film, "--ram", "576"})["loads_from_disc"] == false);
    succeed(folder, {"export", film, "-o", "film.dsk"});
    const auto expected = pages_shown(folder, {film}, 160);
    CHECK((pages_shown(folder, {"film.dsk"}, 160) == expected));
    CHECK_THAT(tribeam_in(folder, {"export", film, "-o", "film.sna"}).err, Catch::Contains("export a .dsk"));
    if (const auto roms = rom_folder())
        CHECK((pages_shown(folder, {"film.dsk", "--roms", *roms}, 160) == expected));
}

TEST_CASE("A scene with music runs from its disc and its snapshot, and is heard") {
    const ScratchFolder folder;
    const Words options{"--mode", "2", "--inks", "1,24", "--music", tune, "--ram", "64"};
    const std::string list =
        folder.write("two.csv", std::string{header} + "0,0,0,500,9,80,200,1\n1,9,9,99,9,9,99,1\n");
    const auto expected = pages_shown(folder, Words{list} + options, 5);
    for (const std::string file : {"a.dsk", "a.sna"}) {
        succeed(folder, Words{"export", list, "-o", file} + options);
        CHECK((pages_shown(folder, {file, "--ram", "64", "--audio", "a.wav"}, 5) == expected));
        const std::string sound = contents_of(folder / "a.wav");
        CHECK(sound.find_first_not_of('\0', sound.size() - 4000) != std::string::npos);
    }
}

TEST_CASE("Models give way so that a film fits its disc") {
    const ScratchFolder folder;
    const std::string model = part(project_file("examples/goblet.csv"), "options = '--mode 0 --fps 1'");
    const std::string film = folder.write("film.toml", model + model + model + model);
    const Outcome outcome = succeed(folder, {"export", film, "-o", "film.dsk"});
    CHECK_THAT(outcome.err, Catch::Contains("its share of the film"));
    CHECK(std::ranges::count(outcome.err, '\n') == 4);
}

TEST_CASE("A baked part that gives way says so") {
    const ScratchFolder folder;
    const std::string baked = part(cube, "options = '--player baked'");
    CHECK_THAT(
        succeed(folder, {"export", folder.write("film.toml", baked + baked + baked), "-o", "film.dsk"}).err,
        Catch::Contains("part 3: " + cube + ": its share of the film is"));
}

TEST_CASE("A model may follow --camera") {
    const ScratchFolder folder;
    const std::string valley = project_file("examples/film/valley.glb");
    CHECK((pages_shown(folder, {"--steps", "2", "--camera", valley}, 2) ==
           pages_shown(folder, {valley, "--steps", "2", "--camera"}, 2)));
}

TEST_CASE("The example film plays its five parts from its disc") {
    const ScratchFolder folder;
    const std::string film = project_file("examples/film/film.toml");
    CHECK(succeed(folder, {"export", film, "-o", "film.dsk"}).err.empty());
    const auto pages = pages_shown(folder, {"film.dsk"}, 450);
    CHECK((pages == pages_shown(folder, {film, "--ram", "576"}, 450)));
    CHECK(std::ranges::count(pages, pages.front()) == 2);
}

TEST_CASE("What is wrong with a film is said in one line, with the part and the cause") {
    const ScratchFolder folder;
    std::ignore = folder.write("song.ym", std::string{"MIX1LeOnArD!"} + std::string(64, '\0'));
    const auto [film, message] = GENERATE_COPY(table<std::string, std::string>({
        {part(boat) + part("ship.glb"), "film.toml:5: part 2: ship.glb: there is no such file"},
        {"music = 'none.ym'\n" + part(boat), "film.toml:1: none.ym: cannot read"},
        {"music = 'song.ym'\n" + part(boat), "film.toml:1: song.ym: "},
        {part(boat) + part(torus), "part 2: " + torus + ": it needs"},
        {part(boat, "options = '--mode 3'"), "part 1: --mode: '3' is not one of 0|1|2"},
        {part(boat, "options = '--ram 576'"), "part 1: options: '--ram' is not an option of a scene"},
        {part(boat, "options = '--hold'"), "part 1: options: --hold"},
        {part(boat, "options = '--mode 2'"), "part 1: " + boat + ":2: pen is"},
        {part(boat, "seconds = 2\nloops = 2"), "part 1: give it seconds or loops, not both"},
        {part(boat, "seconds = 0"), "film.toml:3: seconds takes a number from 0.02 to 1200"},
        {part(boat) + part(boat, "loops = 30000"), "more than the limit of 65535 frames"},
        {part(boat, "transition = 'wipe'"), R"(film.toml:3: transition is "fade" or "cut")"},
        {part(boat, "second = 2"), "'second' is none of input, options"},
        {part("film.toml"), "part 1: film.toml: a part is a mesh"},
        {"[[part]]\nseconds = 2", "part 1: it has no input"},
        {"music = 'song.ym'", "a film needs at least one [[part]]"},
    }));
    std::ignore = folder.write("film.toml", film);
    const Outcome outcome = tribeam_in(folder, {"export", "film.toml", "--ram", "64", "-o", "film.dsk"});
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, Catch::Contains(message));
    CHECK(std::ranges::count(outcome.err, '\n') == 1);
    CHECK_FALSE(exists(folder / "film.dsk"));
}

TEST_CASE("info gives one frame rate, for the options given, and says which player it is of") {
    const ScratchFolder folder;
    const Outcome baked = succeed(folder, {"info", project_file("examples/goblet.csv"), "--player", "baked",
                                           "--steps", "8", "--meridians", "99"});
    CHECK_THAT(baked.err, Catch::Contains("kept") && !Catch::Contains("runs at"));
    CHECK_THAT(baked.out, Catch::Contains("baked"));

    const nlohmann::json held = facts_about(folder, {torus, "--hold", "even"});
    CHECK(held["frames_per_second"].get<double>() == Approx(50.08 / held["hold"].get<int>()).margin(0.01));
}

TEST_CASE("A fall back from the baked player is said") {
    const ScratchFolder folder;
    // The model fills the RAM as triangles.
    const Words scene{project_file("examples/goblet.csv"), "--player", "baked"};
    const std::string said = "128 KB of RAM has no room to bake it, so the triangles player draws it";
    CHECK_THAT(succeed(folder, Words{"export", "-o", "a.sna"} + scene).err, Catch::Contains(said));
    CHECK_THAT(succeed(folder, Words{"info"} + scene).err, Catch::Contains(said));
}

TEST_CASE("A pixel's story names its triangle in any mode, while a tune plays") {
    const ScratchFolder folder;
    const std::string list =
        folder.write("a.csv", std::string{header} + "0,0,0,9,0,0,9,3\n0,0,0,159,0,80,199,9\n");
    for (const int y : {20, 90, 160}) {
        succeed(folder, {"run", list, "--mode", "0", "--screen", "160x200", "--music", tune, "--headless",
                         "--frames", "3", "--why", fmt::format("80,{}", y), "--report", "r.json"});
        const nlohmann::json why = nlohmann::json::parse(contents_of(folder / "r.json"))["why"];
        CHECK(why["pen"] == 9);
        CHECK(why["triangle"] == 1);
    }
}

}  // namespace
}  // namespace tribeam::test
