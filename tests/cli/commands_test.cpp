// The command line: its inputs, refusals and output files.

#include <fmt/core.h>

#include <catch2/catch.hpp>
#include <csignal>
#include <nlohmann/json.hpp>

#include "process/process.hpp"

using namespace tribeam::test;
using Catch::Contains;
using nlohmann::json;

namespace {

// ld bc,&7F10; out (c),c; ld a,&4C; out (c),a; jr $
constexpr std::string_view red_border = "\x01\x10\x7f\xed\x49\x3e\x4c\xed\x79\x18\xfe";

}  // namespace

TEST_CASE("Bad input gets one line with the place and the cause, exit 2, and no file is touched") {
    const auto [arguments, place, cause] = GENERATE(table<Words, std::string, std::string>({
        {{"missing.csv"}, "missing.csv", "No such file"},
        {{"new\nline.obj"}, "new?line.obj", "No such file"},
        {{"wide.csv"}, "wide.csv:3", "300"},
        {{"big.csv"}, "big.csv", "KB"},
        {{"notes.txt"}, "notes.txt", "CSV"},
        {{"raw.bin"}, "raw.bin", "--load"},
        {{"--disc", "notes.txt"}, "notes.txt", "no DSK signature"},
        {{"--tape", "notes.txt"}, "notes.txt", "tape"},
        {{"--cpc", "6129"}, "--cpc", "464|664|6128"},
        {{"--roms", "notes.txt"}, "notes.txt", "folder"},
        {{"--audio", "a.mp3"}, "a.mp3", ".wav"},
        {{"--save-disc", "a.img"}, "a.img", ".dsk"},
        {{"--load", "0x10000"}, "--load", "from 0 to 65535"},
        {{"--load", "0x8000"}, "--load", "binary"},
        {{"--crtc", "5"}, "--crtc", "0|1|2|3|4"},
        {{"--ram", "256"}, "--ram", "64|128|576"},
        {{"--player", "fried"}, "--player", "triangles|baked"},
        {{"--wave", "a.png"}, "a.png", ".fst"},
        {{"--wave", "a.fst", "--from", "1:400"}, "--from", "FIELD[:LINE[:US]]"},
        {{"--wave", "a.fst", "--from", "2", "--to", "2"}, "--to", "later"},
        {{"--wave", "a.fst", "--trigger", "nowhere"}, "--trigger", "nowhere"},
        {{"--symbols", "notes.txt"}, "notes.txt", "no symbols"},
        {{"--fields", "-1"}, "--fields", "whole number"},
        {{"--steps", "1.5"}, "--steps", "whole number"},
        {{"--type", "{NOPE}"}, "--type, character 1", "NOPE"},
        {{"--rom", "notes.txt"}, "notes.txt", "16"},
        {{"--screenshot", "no/folder/a.png"}, "no/folder/a.png", "No such file"},
        {{"--pages", "notes.txt"}, "notes.txt", "folder"},
        {{"wide.bin", "--load", "0", "--save", "wide.bin"}, "wide.bin", "input"},
        {{"--symbols", "a.sym", "--profile", "a.sym"}, "a.sym", "input"},
        {{"--save", "report.json"}, "report.json", "two outputs"},
        {{"--screenshot", "a.jpg"}, "a.jpg", ".png"},
        {{"wide.csv", "--load", "0"}, "wide.csv", "--load is for a binary"},
        {{"--colour"}, "", "--colour"},
    }));
    CAPTURE(arguments);
    const ScratchFolder folder;
    std::string big{header};
    for (int n = 0; n < 9000; ++n) big += "0,0,0,9,5,3,9,1\n";
    for (const auto& [name, text] : std::initializer_list<std::pair<const char*, std::string>>{
             {"wide.csv", fmt::format("{}0,1,2,3,4,5,6,1\n0,1,2,300,4,5,6,1\n", header)},
             {"big.csv", big},
             {"notes.txt", "hello"},
             {"a.sym", "main #4000"},
             {"wide.bin", "hello"},
             {"raw.bin", std::string{red_border}},
             {"report.json", "precious"}}) {
        static_cast<void>(folder.write(name, text));
    }

    const Outcome outcome = tribeam_in(
        folder, Words{"run", "--headless", "--fields", "1", "--report", "report.json"} + arguments);
    CHECK(outcome.status == 2);
    CHECK(std::ranges::count(outcome.err, '\n') == 1);
    CHECK_THAT(outcome.err,
               Catch::StartsWith("tribeam: " + place) && Contains(cause, Catch::CaseSensitive::No));
    CHECK(contents_of(folder / "report.json") == "precious");
    CHECK(std::distance(std::filesystem::directory_iterator{folder.path()}, {}) == 7);
}

TEST_CASE("No output replaces a ROM or a model's materials") {
    const ScratchFolder folder;
    static_cast<void>(folder.write("a.obj", "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"));
    const auto [input, name, text] = GENERATE(
        table<Words, std::string, std::string>({{{"--rom", "a.rom"}, "a.rom", std::string(16384, 'v')},
                                                {{"--rom", "7=a.rom"}, "a.rom", std::string(16384, 'v')},
                                                {{"a.obj", "--steps", "1"}, "a.mtl", "newmtl plain\n"}}));
    const auto file = folder.write(name, text);
    CHECK(tribeam_in(folder, Words{"run", "--headless", "--fields", "1", "--save", name} + input).status ==
          2);
    CHECK((contents_of(file) == text));
}

TEST_CASE("Ignored options and an earlier run's pages get a warning") {
    const ScratchFolder folder;
    const Words binary{"run", folder.write("a.bin", red_border), "--load", "0", "--headless", "--fields",
                       "1"};
    CHECK_THAT(succeed(folder, binary).err, Catch::StartsWith("tribeam: 1 field,"));
    CHECK_THAT(succeed(folder, binary + Words{"--player", "baked"}).err, Contains("ignored"));

    const Words pages{"run", cube, "--headless", "--pages", "p", "--frames"};
    CHECK_THAT(succeed(folder, pages + Words{"3"}).err, !Contains("earlier run"));
    CHECK_THAT(succeed(folder, pages + Words{"2"}).err, Contains("0002.bin and any pages after it"));
}

TEST_CASE("Without INPUT the built-in scene runs, for exactly the fields asked") {
    const ScratchFolder folder;
    const json report =
        json::parse(succeed(folder, {"run", "--headless", "--fields", "030", "--report", "-"}).out);
    CHECK(report["fields"] == 30);
    CHECK(report["simulated_us"] == 30 * 19'968);
    CHECK(report["frames"].size() >= 3);
}

TEST_CASE("A binary runs from its load address, however that is spelled") {
    const std::string address = GENERATE("0x8000", "&8000", "#8000", "32768");
    const ScratchFolder folder;
    succeed(folder, {"run", folder.write("border.bin", red_border), "--load", address, "--headless",
                     "--fields", "1", "--screenshot", "s.png"});
    CHECK(read_png(folder / "s.png").pixels.front() == 0xff0000);
}

TEST_CASE("An exported snapshot is version 2, and shows what the scene shows") {
    const ScratchFolder folder;
    succeed(folder, {"export", cube, "--edges", "article", "-o", "CUBE.SNA"});
    const std::string snapshot = contents_of(folder / "CUBE.SNA");
    CHECK(snapshot.size() == 256 + 128 * 1024);
    CHECK(snapshot.at(0x10) == 2);

    const Words until_field_20{"--headless", "--fields", "20", "--screenshot"};
    succeed(folder, Words{"run", "CUBE.SNA"} + until_field_20 + Words{"snapshot.png"});
    succeed(folder, Words{"run", cube, "--edges", "article"} + until_field_20 + Words{"scene.png"});
    CHECK((read_png(folder / "snapshot.png") == read_png(folder / "scene.png")));
}

TEST_CASE("Export refuses a kind of file that it cannot write") {
    const ScratchFolder folder;
    const Outcome outcome = tribeam_in(folder, {"export", cube, "-o", "cube.tap"});
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, Contains("cube.tap") && Contains(".sna"));
}

TEST_CASE("A saved machine goes on exactly as the unbroken run does, on the other engine too") {
    const ScratchFolder folder;
    succeed(folder, {"run", cube, "--crtc", "2", "--headless", "--fields", "11", "--save", "half.sna"});
    succeed(folder,
            {"run", "half.sna", "--engine", "model", "--headless", "--fields", "9", "--save", "resumed.sna"});
    succeed(folder, {"run", cube, "--crtc", "2", "--headless", "--fields", "20", "--save", "whole.sna"});
    CHECK((contents_of(folder / "resumed.sna") == contents_of(folder / "whole.sna")));
    CHECK((contents_of(folder / "half.sna") != contents_of(folder / "whole.sna")));
}

TEST_CASE("A signal ends the run with whole output files, and a status that says it was cut short") {
    const int number = GENERATE(SIGINT, SIGTERM);
    const ScratchFolder folder;
    Process process{
        {TRIBEAM_PROGRAM, "run", "--headless", "--fields", "9999999", "--pages", "p", "--report", "r.json"},
        folder.path()};
    REQUIRE(eventually([&] { return exists(folder / "p/0000.bin"); }));
    process.signal(number);
    CHECK(process.wait().status == 128 + number);
    CHECK(json::parse(contents_of(folder / "r.json"))["fields"] > 0);
}

TEST_CASE("Without a display, a run with an end goes headless and one without is refused") {
    const ScratchFolder folder;
    CHECK_THAT(succeed(folder, {"run", "--fields", "1"}).err, Contains("no display; running headless"));
    const Outcome outcome = tribeam_in(folder, {"run"});
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, Contains("no display"));
}

TEST_CASE("The benchmark's Z80 figures are the reports', none has got worse, and it times every engine") {
    const ScratchFolder folder;
    succeed(folder, {"bench", "--rounds", "1", "--memory-fields", "10", "--report", "b.json"});
    const json bench = json::parse(contents_of(folder / "b.json"));
    const json& engines = bench["host"]["engines"];
    CHECK(engines.size() == 6);
    for (const json& engine : engines) CHECK(engine.at("cores") > 0);
    CHECK(engines["cosim, busy lines"]["times_time_on_scene"].get<double>() ==
          Approx(engines["cosim"]["times_real_time"].get<double>() /
                 engines["cosim, busy lines"]["times_real_time"].get<double>()));
    const json& workloads = bench["triangles"]["workloads"];
    const json report = json::parse(succeed(folder, {"run", project_file("bench/large.csv"), "--headless",
                                                     "--frames", "3", "--report", "-"})
                                        .out);
    CHECK(workloads["large"]["draw_us"] == report["frames"][2]["draw_us"]);

    for (const auto& [name, most] : std::map<std::string, int>{{"small", 198'581},
                                                               {"medium", 511'037},
                                                               {"large", 1'051'718},
                                                               {"slivers", 672'055},
                                                               {"cube", 2'208'945},
                                                               {"torus", 5'133'300}}) {
        CHECK(workloads[name]["draw_us"] <= most);
    }
    for (const auto& [place, least] : std::map<std::string, double>{{"/triangles/workloads/cube", 17.9},
                                                                    {"/triangles/workloads/torus", 9.8},
                                                                    {"/baked/cube/128", 50},
                                                                    {"/baked/cube/576", 50},
                                                                    {"/baked/torus/128", 11},
                                                                    {"/baked/torus/576", 50}}) {
        CHECK(bench[json::json_pointer{place}]["frames_per_second"] >= least);
    }
    CHECK(bench["volumes"]["glass_seconds"] < 1.3);
    CHECK(bench["volumes"]["spin_frames_per_second"] >= 4);

    const auto baseline = shared_file("workloads/baseline.csv");
    if (!baseline) return;
    for (const Row& row : read_table(*baseline))
        CHECK(workloads[row.at("scene")]["baseline_draw_us"] == std::stoi(row.at("draw_us")));
}
