#include <catch2/catch.hpp>

#include "process/process.hpp"

namespace tribeam::test {
namespace {

using Catch::Contains;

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
