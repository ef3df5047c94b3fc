// The regression: what it catches, and what it leaves to find the cause with.

#include <csignal>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include "cli/wave.hpp"
#include "process/reproduction.hpp"

namespace tribeam::test {
namespace {

using Catch::Contains;

nlohmann::json summary_in(const std::filesystem::path& folder) {
    return nlohmann::json::parse(contents_of(folder / "summary.json"));
}

nlohmann::json verdicts_in(const std::filesystem::path& folder) {
    nlohmann::json results = summary_in(folder)["results"];
    for (nlohmann::json& result : results) result.erase("seconds");
    return results;
}

constexpr std::string_view few_random = "[[random]]\nname = 'r'\nsteps = 60\ncount = 2\n";

TEST_CASE("Shards, merged, give the results of one run with that seed") {
    const ScratchFolder folder;
    const Words regress{"regress", "--suite", folder.write("s.toml", few_random), "--rounds", "2", "--seed"};
    succeed(folder, regress + Words{"5", "--out", "whole"});
    succeed(folder, regress + Words{"6", "--out", "other"});
    for (const std::string shard : {"1", "2", "3"})
        succeed(folder, regress + Words{"5", "--shard", shard + "/3", "--out", shard});
    succeed(folder, {"regress", "merge", "3", "1", "2", "--out", "merged"});
    CHECK(verdicts_in(folder / "whole").size() == 20);
    CHECK(verdicts_in(folder / "merged") == verdicts_in(folder / "whole"));
    CHECK(verdicts_in(folder / "other") != verdicts_in(folder / "whole"));
    CHECK(summary_in(folder / "merged")["coverage"] == summary_in(folder / "whole")["coverage"]);

    const Outcome partial = tribeam_in(folder, {"regress", "merge", "1", "3", "--out", "partial"});
    CHECK(partial.status == 1);
    CHECK_THAT(partial.out, Contains("incomplete"));
    CHECK(tribeam_in(folder, {"regress", "merge", "1", "other"}).status == 2);
}

TEST_CASE("References change only on --update, and a name stays text in every report") {
    const ScratchFolder folder;
    const std::string name = "<b>&\"";
    const auto suite_for = [&](const std::string& corner) {
        static_cast<void>(
            folder.write("a.csv", "frame,x1,y1,x2,y2,x3,y3,pen\n0,0,0,99,9," + corner + ",3\n"));
        return Words{"regress", "--suite",
                     folder.write("s.toml", "[[program]]\nname = '" + name +
                                                "'\ncommand = 'run a.csv --frames 1'\n"
                                                "crtc = 1\npicture = 'a.png'\ntimings = 'a.json'\n")};
    };
    CHECK_THAT(tribeam_in(folder, suite_for("0,99")).out, Contains("with --update"));
    succeed(folder, suite_for("0,99") + Words{"--update"});
    succeed(folder, suite_for("0,99"));

    const Outcome outcome = tribeam_in(folder, suite_for("0,120"));
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.out, Contains("/frames/0/draw_us is") && Contains("pixels differ"));
    const nlohmann::json summary = summary_in(folder / "regression");
    CHECK(summary["changes"]["new_failures"] == nlohmann::json{name + "/crtc1/x16"});
    const Words files = summary["results"][0]["files"];
    REQUIRE(files.size() == 3);
    CHECK((read_png(folder / "regression" / files[0]) == read_png(folder / "a.png")));
    CHECK(std::ranges::count(read_png(folder / "regression" / files[2]).pixels, 0xff2020) > 0);

    pugi::xml_document xml;
    REQUIRE(xml.load_file((folder / "regression/junit.xml").c_str()));
    CHECK(xml.select_node("//testcase[failure]/@classname").attribute().value() == name);
    CHECK_THAT(contents_of(folder / "regression/index.html"),
               Contains("&lt;b&gt;&amp;\"") && !Contains("<b>") && Contains("data:image/png,%89%50"));
    CHECK(Process(reproduction_in(outcome), folder.path()).wait().status == 1);

    succeed(folder, suite_for("0,99"));
    CHECK(summary_in(folder / "regression")["changes"]["fixed"].size() == 1);
}

TEST_CASE("A suite's command takes quotes, and types that share a picture are told how not to") {
    const ScratchFolder folder;
    const Words regress{"regress", "--suite", folder.write("s.toml", R"([[program]]
        name = 'p'
        command = """run "{data}/programs/crtc_detect.bin" --load '&8000' --type "a b" --fields 20"""
        picture = 'a.png'
        crtc = [0, 1])")};
    succeed(folder, regress + Words{"--update"});
    CHECK_THAT(tribeam_in(folder, regress).out, Contains("FAILED in 1 case:") && Contains("put {crtc} in"));
}

TEST_CASE("A hang is one failure, and an interrupted run keeps its results") {
    const ScratchFolder folder;
    const std::string endless = "[[program]]\nname = 'endless'\ncommand = 'run'\ncrtc = 0\nseconds = 1\n";
    const Words regress{TRIBEAM_PROGRAM, "regress", "--suite",
                        folder.write("s.toml", endless + std::string{few_random})};
    CHECK_THAT(Process(regress, folder.path()).wait().out,
               Contains("it runs out of time") && Contains("10 passed, 1 failed"));

    Process long_run{{TRIBEAM_PROGRAM, "regress", "--suite", folder.write("r.toml", few_random), "--minutes",
                      "9", "--out", "cut"},
                     folder.path()};
    REQUIRE(eventually([&] { return exists(folder / "cut/index.html"); }));
    long_run.signal(SIGINT);
    CHECK(long_run.wait().status == 130);
    CHECK_FALSE(summary_in(folder / "cut")["is_complete"]);
    CHECK_FALSE(verdicts_in(folder / "cut").empty());
}

TEST_CASE("A suite file reads alike as people save it, and a bad one names its line") {
    const ScratchFolder folder;
    const auto run = [&](std::string_view text) {
        return tribeam_in(folder, {"regress", "--suite", folder.write("s.toml", text)});
    };
    CHECK_THAT(run("\xEF\xBB\xBF# mine\r\n\r\n[[Random]]\r\nName = 'r'\r\nSteps = 9.0\r\nCRTC = ['1', "
                   "2]\r\npixels-per-clock = 16\r\nresets = true")
                   .out,
               Contains("2 passed"));
    const auto [text, message] = GENERATE(table<std::string, std::string>(
        {{"[[random]]\nname = 'r'\nstep = 3", "s.toml:3: 'step' is none of"},
         {"[[random]]\nname = 'r'\ncrtc = 5", "s.toml:3: crtc takes"},
         {"\n[[program]]\nname = 'p'", "s.toml:2: a program needs a command"},
         {"[[program]]\nname = 'p'\ncommand = 'run --crtc=2'", "give the test crtc ="},
         {"[[program]]\nname = 'p'\ncommand = 'run a.bin'\npicture = 'a.bin'", "picture names a .png"},
         {"[[random]]\nname = r", "s.toml:2: "},
         {"include = 's.toml'", "no tests"}}));
    const Outcome outcome = run(text);
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, Contains(message));
}

TEST_CASE("The proofs fail on a broken RTL") {
    const ScratchFolder folder;
    std::filesystem::copy(project_file("rtl"), folder.path());
    for (const auto& [file, right, wrong] :
         {std::array<std::string, 3>{"ga_interrupt.sv", ">= 6'd31", ">= 6'd30"},
          {"ga_sync.sv", "characters_q >= 3'd2", "characters_q >= 3'd1"},
          {"crtc_horizontal.sv", "c3l != r3l_i", "c3l == r3l_i"},
          {"crtc_vertical.sv", "c4_q == r4_i", "c4_q > r4_i"},
          {"crtc_vsync.sv", "type0 || asic ? r3h_i", "asic ? r3h_i"}}) {
        std::string text = contents_of(folder / file);
        static_cast<void>(folder.write(file, text.replace(text.find(right), right.size(), wrong)));
    }
    const Outcome outcome = Process{{project_file("scripts/prove"), "."}, folder.path()}.wait();
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.out, Contains("prove_vsync: FAILED") && !Contains("proved"));
}

}  // namespace
}  // namespace tribeam::test
