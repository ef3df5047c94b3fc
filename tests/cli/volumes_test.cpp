#include <catch2/catch.hpp>

#include "media/media_file.hpp"
#include "process/process.hpp"

namespace tribeam::test {
namespace {

using Catch::Contains;

const Words quick_volumes{"volumes", "--headless", "--engine", "model", "--files", "."};

std::string released_screen(const std::string& name) {
    const Bytes screen = read_media_file(project_file("tests/volumes/released/screens.zip") / name).bytes;
    return {screen.begin(), screen.end()};
}

TEST_CASE("On the RTL, each example draws, saves and quits, and the slideshow then shows them in order") {
    const ScratchFolder folder;
    const Words names{"GLASS", "NUT", "PAWN"};
    for (const char* example : {"pawn", "glass", "nut"}) {
        const std::string keys = contents_of(project_file(std::string{"examples/"} + example + ".keys"));
        const Outcome outcome =
            succeed(folder, {"volumes", "--headless", "--files", "out", "--type", keys, "--report", "-"});
        CHECK_THAT(outcome.out, Contains("\"mismatches\": 0") && Contains("cosim"));
        CHECK_THAT(outcome.err, !Contains("ran out"));
    }
    succeed(folder, {"slideshow", "--headless", "--files", "out", "--frames", "4", "--pages", "p"});
    for (int slide = 0; slide < 4; ++slide) {
        CHECK((contents_of(folder / ("p/000" + std::to_string(slide) + ".bin")) ==
               contents_of(folder / ("out/" + names[slide % 3] + ".SCR")).substr(128)));
    }
    for (const std::string& name : names)
        CHECK((contents_of(folder / ("out/" + name + ".SCR")) == released_screen(name + ".SCR")));
}

TEST_CASE("A keys file that goes straight on after N gives the pictures that it gave before N asked") {
    const ScratchFolder folder;
    const Words typing{"--type", contents_of(project_file("tests/volumes/released/three.keys"))};
    CHECK_THAT(succeed(folder, quick_volumes + typing).err, !Contains("ran out"));
    for (const char* name : {"CONE.SCR", "CROSSED.SCR", "WIRES.SCR", "CUP.SCR"})
        CHECK((contents_of(folder / name) == released_screen(name)));
}

TEST_CASE("A saved picture opens as Volumes showed it, and an older one does with --mode 2") {
    const ScratchFolder folder;
    const Words typing{"--type", contents_of(project_file("examples/nut.keys"))};
    succeed(folder, quick_volumes + typing + Words{"--screenshot", "drawn.png"});
    const Image drawn = read_png(folder / "drawn.png");
    std::string said;
    const auto opened = [&](const Words& input) {
        said =
            succeed(folder, Words{"run", "--headless", "--fields", "2", "--screenshot", "a.png"} + input).err;
        return read_png(folder / "a.png");
    };
    CHECK((opened({"NUT.SCR"}) == drawn));
    CHECK_THAT(said, !Contains("warning"));
    CHECK((opened({"NUT.SCR", "--mode", "1"}) != drawn));

    const std::string older = folder.write("OLD.SCR", released_screen("NUT.SCR"));
    CHECK((opened({older, "--mode", "2"}) == drawn));
    CHECK_THAT(said, !Contains("warning"));
    CHECK((opened({older}) != drawn));
    CHECK_THAT(said, Contains("needs --mode 2"));
    CHECK_THAT(succeed(folder, {"info", older, "--mode", "0", "--json"}).out, Contains("\"mode\": 0"));
}

TEST_CASE("Volumes starts from a CSV, and draws what the same points give when they are typed") {
    const ScratchFolder folder;
    const std::string csv = folder.write("a cone.csv", "Radius;Height\r\n0;48\r\n48,0;-24\r\n");
    succeed(folder, quick_volumes + Words{csv, "--type", "{RETURN}{DOWN}Scone{RETURN}Q"});
    CHECK((contents_of(folder / "CONE.SCR") == released_screen("CONE.SCR")));
}

TEST_CASE("Headless, Volumes says when a profile is faulty or missing, or a file is in the way") {
    const ScratchFolder folder;
    const std::string bad = folder.write("bad.csv", "radius,height\n1,2\n3,tall\n");
    for (const Words& loading : {Words{bad, "--type", "Q"}, Words{"--type", "Lbad\n\nQ"}}) {
        const Outcome outcome = tribeam_in(folder, quick_volumes + loading);
        CHECK(outcome.status == 2);
        CHECK_THAT(outcome.err, Catch::Matches("tribeam: .*bad.csv:3: height is .*\n"));
    }
    CHECK_THAT(succeed(folder, quick_volumes + Words{"--type", "Lnone\n\nQ"}).err, Contains("missing"));
    CHECK_THAT(succeed(folder, quick_volumes + Words{"--type", " {UP} Pbad\nQ"}).err,
               Contains("a Y after its name"));
    CHECK_THAT(contents_of(bad), Contains("tall"));
}

TEST_CASE("Headless, Volumes stops when the keys run out") {
    const ScratchFolder folder;
    CHECK_THAT(succeed(folder, {"volumes", "--headless", "--type", "{UP}"}).err,
               Contains("ran out before a Q"));
    CHECK_THAT(succeed(folder, {"volumes", "--headless", "--frames", "1"}).err,
               Contains("ran out before a Q"));
    CHECK_THAT(
        succeed(folder, {"volumes", "--headless", "--frames", "3", "--type", "{UP*9} {RIGHT*9} {RETURN*12}A"})
            .err,
        Contains("3 frames") && !Contains("ran out"));
    CHECK(tribeam_in(folder, {"slideshow", "--headless", "--files", "nowhere"}).status == 2);
}

TEST_CASE("The Volumes disc holds both programs and their loaders") {
    const ScratchFolder folder;
    succeed(folder, {"export", "volumes", "-o", "a.dsk"});
    REQUIRE(Process{{"cpmcp", "-f", "cpcdata", "-T", "edsk", "a.dsk", "0:*.*", "."}, folder.path()}
                .wait()
                .status == 0);
    for (const auto& [stem, command] :
         {std::pair<std::string, std::string>{"volumes", "volumes"}, {"slides", "slideshow"}}) {
        const std::string loader = contents_of(folder / (stem + ".bas"));
        const std::string entry = loader.substr(loader.find("CALL &") + 5, 5);
        CHECK_THAT(succeed(folder, {"info", stem + ".bin"}).out, Contains(entry) && Contains("&4000"));
        const Words briefly{"--headless", "--fields", "25", "--files", ".", "--screenshot"};
        succeed(folder, Words{command} + briefly + Words{"ours.png"});
        // A bare machine has no interrupt routine, so the file goes into the memory that the command starts
        // with.
        succeed(folder, {"export", command, "-o", "start.sna"});
        const std::string code = contents_of(folder / (stem + ".bin")).substr(128, 2048);
        CHECK(contents_of(folder / "start.sna").find(code) == 256 + 0x4000);
        succeed(folder, Words{"run", "start.sna"} + briefly + Words{"resumed.png"});
        CHECK((read_png(folder / "ours.png") == read_png(folder / "resumed.png")));
    }
}

}  // namespace
}  // namespace tribeam::test
