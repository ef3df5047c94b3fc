// `export` and `info`: budgets, discs, GIFs.

#include <fmt/core.h>
#include <gif_lib.h>

#include <catch2/catch.hpp>
#include <cmath>
#include <csignal>
#include <nlohmann/json.hpp>
#include <numbers>
#include <regex>
#include <sstream>

#include "chips/memory.hpp"
#include "media/disc/amsdos.hpp"
#include "media/facts.hpp"
#include "media/snapshot.hpp"
#include "process/process.hpp"

using namespace tribeam;
using namespace tribeam::test;
using Catch::Contains;
using nlohmann::json;

namespace {

const std::string torus = project_file("bench/torus.csv");

json info(const ScratchFolder& folder, const Words& arguments) {
    return json::parse(succeed(folder, Words{"info", "--json"} + arguments).out);
}

// From a run's own report, over the second loop.
double frames_per_second(const ScratchFolder& folder, const Words& input, std::size_t loop) {
    const json frames =
        json::parse(succeed(folder, Words{"run", "--engine", "model", "--headless", "--frames",
                                          std::to_string(loop + 2), "--report", "-"} +
                                        input)
                        .out)["frames"];
    const int fields = frames[loop + 1]["shown_at_field"].get<int>() - frames[1]["shown_at_field"].get<int>();
    return static_cast<double>(loop) / (fields * 0.019968);
}

std::string knobbly_ball(int rings) {
    std::string text;
    for (int i = 0; i <= rings; ++i) {
        for (int j = 0; j < rings; ++j) {
            const double down = std::numbers::pi * i / rings;
            const double round = 2 * std::numbers::pi * j / rings;
            const double radius = 1 + 0.15 * std::sin(4 * down) * std::cos(3 * round);
            text += fmt::format("v {:.6f} {:.6f} {:.6f}\n", radius * std::sin(down) * std::cos(round),
                                radius * std::cos(down), radius * std::sin(down) * std::sin(round));
            const auto index = [&](int ring, int step) { return ring * rings + step % rings + 1; };
            if (i < rings)
                text += fmt::format("f {} {} {} {}\n", index(i, j), index(i, j + 1), index(i + 1, j + 1),
                                    index(i + 1, j));
        }
    }
    return text;
}

// Triangles of 12 bytes each, different in every frame.
std::string list_of(int triangles) {
    std::string text{header};
    for (int n = 0; n < triangles; ++n) {
        text += fmt::format("{0},{1},{2},{3},{2},{1},{4},{5}\n", n / 500, n % 241, n % 239, n % 241 + 3,
                            n % 239 + 2, 1 + n % 3);
    }
    return text;
}

}  // namespace

TEST_CASE(
    "With the default options each public mesh runs in 128 KB, in 32 steps or more, at 3 frames/s or more") {
    const auto meshes = shared_file("meshes");
    if (!meshes) return;
    const ScratchFolder folder;
    int count = 0;
    for (const auto& file : std::filesystem::directory_iterator{*meshes}) {
        if (!std::regex_match(lower_case_extension(file), std::regex{".(obj|stl|ply|gltf|glb)"})) continue;
        CAPTURE(file);
        const json facts = info(folder, {file.path()});
        CHECK(facts["ram_kb"] <= 128);
        CHECK(facts["frames"] >= 32);
        CHECK(facts["frames_per_second"] >= 3);
        ++count;
    }
    CHECK(count == 13);
}

TEST_CASE("A heavy mesh reaches the frame rate asked for, and tribeam says what it gave up") {
    const ScratchFolder folder;
    const Outcome outcome = succeed(
        folder, {"export", folder.write("ball.obj", knobbly_ball(224)), "--fps", "10", "-o", "ball.csv"});
    CHECK_THAT(outcome.err, Contains(" of 100352 triangles") && Contains("to reach 10 frames/s"));
    const json facts = info(folder, {"ball.csv"});
    const double rate = frames_per_second(folder, {"ball.csv"}, facts["frames"]);
    CHECK(rate >= 10);
    CHECK(rate < 12.6);  // it has not given up a whole field more than it had to
    CHECK(facts["frames_per_second"] == Approx(rate).margin(0.011));
}

TEST_CASE("Info gives a list's frames, triangles, bytes, RAM and rate, and a mesh's triangles and area") {
    const ScratchFolder folder;
    const json list = info(folder, {torus});
    CHECK(list["frames"] == 64);
    CHECK(list["triangles"] == 3712);
    CHECK(list["ram_kb"] == 128);
    CHECK(list["scene_bytes"] > 12 * 3712);
    const json mesh =
        info(folder, {folder.write("a.obj", "v 0 0 0\nv 2 1 0\nv 4 0 0\nv 2 4 0\nf 1 2 3 4\n")});
    CHECK(mesh["triangles"] == 2);
    CHECK(mesh["area"] == Approx(6));
    CHECK(mesh["ram_kb"] == 64);
    CHECK_THAT(succeed(folder, {"info", "a.obj"}).out, Contains("area               6\n"));
}

TEST_CASE("Info describes the public discs as their facts do, and knows snapshots and screens") {
    const auto files = shared_file("data/files");
    if (!files) return;
    const ScratchFolder folder;
    for (const auto& [name, command] : {std::pair{"standard.dsk", "RUN\"TEST-CAT.BAS"},
                                        {"extended.dsk", "RUN\"TEST.BAS"},
                                        {"pictures-system.dsk", "CAT"}}) {
        json expected = facts_of(*files / name);
        for (const char* of_the_file : {"file", "size", "crc32"}) expected.erase(of_the_file);
        expected["kind"] = "disc";
        expected["starts_with"] = command;
        CHECK(info(folder, {*files / name}) == expected);
    }
    CHECK_THAT(succeed(folder, {"info", *files / "pictures-system.dsk"}).out,
               Contains("0:FRUIT.SCR      17 KB  binary  16384 bytes at &4000"));
    CHECK(info(folder, {*files / "rasm-v3.sna"})["version"] == 3);
    CHECK(info(folder, {*files / "mine.scr"})["kind"] == "screen");

    const Outcome cut = tribeam_in(
        folder, {"info", folder.write("cut.dsk", contents_of(*files / "extended.dsk").substr(0, 9000))});
    CHECK(cut.status == 2);
    CHECK_THAT(cut.err, Contains("cut short: track 1"));
}

TEST_CASE("A mesh is fitted to the disc, and a list too large for one is refused") {
    const ScratchFolder folder;
    CHECK_THAT(succeed(folder, {"export", folder.write("a.obj", knobbly_ball(30)), "--ram", "576", "--fps",
                                "1", "-o", "a.dsk"})
                   .err,
               Contains("to fit a disc"));
    const Outcome outcome =
        tribeam_in(folder, {"export", folder.write("a.csv", list_of(14'000)), "--ram", "576", "-o", "b.dsk"});
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, Contains("a disc of 178 KB"));
    CHECK_FALSE(exists(folder / "b.dsk"));
}

TEST_CASE("A listing warns that it has no room for pen2") {
    const ScratchFolder folder;
    CHECK(succeed(folder, {"export", torus, "-o", "a.asm"}).err.empty());
    succeed(folder, {"export", "a.asm", "-o", "a.csv"});
    CHECK((contents_of(folder / "a.csv") == contents_of(torus)));
    CHECK_THAT(succeed(folder, {"export", project_file("examples/sailing_boat.csv"), "-o", "b.asm"}).err,
               Contains("warning") && Contains("pen2"));
}

TEST_CASE("A GIF is one loop of the monitor's pictures, at the CPC's pace") {
    const ScratchFolder folder;
    const std::string boat = project_file("examples/sailing_boat.csv");
    succeed(folder, {"export", boat, "-o", "a.gif"});
    const auto close = [](GifFileType* file) { DGifCloseFile(file, nullptr); };
    const std::unique_ptr<GifFileType, decltype(close)> gif{
        DGifOpenFileName((folder / "a.gif").c_str(), nullptr)};
    REQUIRE((gif && DGifSlurp(gif.get()) == GIF_OK));
    REQUIRE(gif->ImageCount == 4);

    Image canvas{768, 544, std::vector<std::uint32_t>(768 * 544)};
    int centiseconds = 0;
    for (int i = 0; i < gif->ImageCount; ++i) {
        const auto& [box, raster, extension_count, extensions] = gif->SavedImages[i];
        for (int n = 0; n < box.Width * box.Height; ++n) {
            const auto [red, green, blue] = gif->SColorMap->Colors[raster[n]];
            canvas.pixels[(box.Top + n / box.Width) * 768 + box.Left + n % box.Width] =
                red << 16 | green << 8 | blue;
        }
        succeed(folder,
                {"run", boat, "--headless", "--frames", std::to_string(i + 1), "--screenshot", "s.png"});
        CHECK((canvas == read_png(folder / "s.png")));
        GraphicsControlBlock control{};
        DGifSavedExtensionToGCB(gif.get(), i, &control);
        centiseconds += control.DelayTime;
    }
    CHECK(centiseconds == Approx(400 / frames_per_second(folder, {boat}, 4)).margin(0.5));
}

TEST_CASE("glTF nodes of one name, and keys that step, give the rows of their plain twins") {
    const auto [name, row] = GENERATE(table<std::string, std::string>(
        {{"same-name", "\n2,8,158,8,218,68,218,2\n2,188,38,188,98,248,98,2\n"},
         {"step-keys", "\n1,168,168,168,248,"}}));
    const ScratchFolder folder;
    const auto rows_of = [&](const std::string& file) {
        succeed(folder, {"export", project_file("tests/scene/import/files/" + file), "--steps", "4", "--spin",
                         "0,0,0", "--tilt", "0", "--yaw", "0", "--fps", "0", "-o", "out.csv"});
        return contents_of(folder / "out.csv");
    };
    const std::string rows = rows_of(name + ".gltf");
    CHECK(rows == rows_of(name + "-plain.gltf"));
    CHECK_THAT(rows, Catch::Contains(row));
}

TEST_CASE("A model that crashes its library is one line, and watching outlives it") {
    const ScratchFolder folder;
    const auto model = [](int depth) {
        std::string text = "xof 0303txt 0032\n";
        for (int i = 0; i < depth; ++i) text += "Frame a {\n";
        return text + "Mesh {3; 0;0;0;, 1;0;0;, 0;1;0;; 1; 3;0,1,2;;}\n" + std::string(depth, '}');
    };
    const std::string crashing = model(1'000'000);
    const Outcome outcome = tribeam_in(folder, {"info", folder.write("deep.x", crashing)});
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, Catch::Matches("tribeam: .*deep.x: .*crashed.*\n"));

    Process watcher{{TRIBEAM_PROGRAM, "export", folder.write("a.x", model(1)), "--steps", "2", "--watch",
                     "-o", "out.csv"},
                    folder.path()};
    REQUIRE(eventually([&] { return exists(folder / "out.csv"); }));
    std::ignore = folder.write("a.x", crashing);
    REQUIRE(eventually([&] { return watcher.err().find("crashed") != std::string::npos; }));
    remove(folder / "out.csv");
    std::ignore = folder.write("a.x", model(2));
    CHECK(eventually([&] { return exists(folder / "out.csv"); }));
}

TEST_CASE("Watching exports again after each save, and outlives a broken one") {
    const ScratchFolder folder;
    const auto list = [&](std::string_view row) { return std::string{header}.append(row); };
    Process watcher{{TRIBEAM_PROGRAM, "export", folder.write("in.csv", list("0,1,2,3,4,5,6,1\n")), "--watch",
                     "-o", "out.csv"},
                    folder.path()};
    REQUIRE(eventually([&] { return exists(folder / "out.csv"); }));
    std::ignore = folder.write("in.csv", list("0,1,2,300,4,5,6,1\n"));
    REQUIRE(eventually([&] { return watcher.err().find("300") != std::string::npos; }));
    CHECK(contents_of(folder / "out.csv") == list("0,1,2,3,4,5,6,1\n"));
    std::ignore = folder.write("in.csv", list("0,1,2,30,4,5,6,1\n"));
    CHECK(eventually([&] { return contents_of(folder / "out.csv") == list("0,1,2,30,4,5,6,1\n"); }));
    watcher.signal(SIGINT);
    CHECK(watcher.wait().status == 0);
}
