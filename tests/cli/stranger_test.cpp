// What a new user meets: the README's commands, the help, mistakes, awkward paths, and an installed program.

#include <catch2/catch.hpp>
#include <csignal>
#include <random>
#include <regex>

#include "process/process.hpp"

namespace tribeam::test {
namespace {

using Catch::Contains;

std::size_t files_in(const std::filesystem::path& folder) {
    return std::distance(std::filesystem::directory_iterator{folder}, {});
}

TEST_CASE("The README's commands run") {
    const ScratchFolder folder;
    std::filesystem::create_directory_symlink(project_file("examples"), folder / "examples");
    create_directory_symlink(std::filesystem::path{TRIBEAM_PROGRAM}.parent_path(), folder / "build");
    std::istringstream readme{contents_of(project_file("README.md"))};
    int commands = 0;
    for (std::string line; std::getline(readme, line);) {
        if (!line.starts_with("build/tribeam ")) continue;
        std::string command = line.substr(0, line.find(" #"));
        // Those that would open a window get an end, and the regression has its own test.
        if (std::regex_search(command, std::regex{"^\\S+ (run|volumes)"}) &&
            command.find("--headless") == std::string::npos)
            command += " --fields 3";
        if (command.starts_with("build/tribeam regress")) command += " --only cube";
        const Outcome outcome = Process{{"sh", "-c", command}, folder.path()}.wait();
        CAPTURE(command, outcome.err);
        CHECK(outcome.status == 0);
        ++commands;
    }
    CHECK(commands >= 5);
}

TEST_CASE("Each command's help has an example, and a slip gets a suggestion") {
    const ScratchFolder folder;
    for (const std::string command : {"run", "export", "info", "volumes", "slideshow", "regress", "bench"}) {
        CHECK_THAT(succeed(folder, {command, "--help"}).out, Contains("Example:\n  tribeam " + command));
    }
    CHECK_THAT(tribeam_in(folder, {"run", "--screnshot", "a.png"}).err,
               Contains("did you mean --screenshot?"));
    CHECK_THAT(tribeam_in(folder, {"run", "--feilds=3"}).err, Contains("did you mean --fields?"));
    CHECK_THAT(tribeam_in(folder, {"regres"}).err, Contains("did you mean regress?"));
    CHECK_THAT(tribeam_in(folder, {"run", "--zzzzzz"}).err, !Contains("did you mean"));
}

TEST_CASE("Spaces and accents in paths work") {
    const ScratchFolder folder;
    create_directory(folder / "mes modèles");
    for (const std::string file : {"firs.obj", "firs.mtl"})
        copy(project_file("examples/" + file), folder / ("mes modèles/" + file));
    rename(folder / "mes modèles/firs.obj", folder / "mes modèles/forêt 1.OBJ");
    const Outcome outcome =
        succeed(folder, {"run", "mes modèles/forêt 1.OBJ", "--steps", "2", "--headless", "--frames", "1",
                         "--screenshot", "écran 1.png", "--wave", "mes modèles/à voir.fst", "--to", "0:9",
                         "--profile", "où.json"});
    CHECK_THAT(outcome.err, !Contains("warning"));
    CHECK((exists(folder / "écran 1.png") && exists(folder / "mes modèles/à voir.gtkw")));
}

TEST_CASE("Endless nesting is refused with one line") {
    const ScratchFolder folder;
    std::string keys;
    for (int depth = 0; depth < 200'000; ++depth) keys += "a.";
    for (const Words& command : {Words{"info", folder.write("a.gltf", std::string(2'000'000, '['))},
                                 Words{"regress", "--suite", folder.write("a.toml", "[" + keys + "a]")}}) {
        const Outcome outcome = tribeam_in(folder, command);
        CHECK(outcome.status == 2);
        CHECK_THAT(outcome.err, Contains("nested too deeply"));
    }
}

TEST_CASE("A full disc is reported, and the old file survives") {
    const ScratchFolder folder;
    const std::string name = GENERATE("a.sna", "a.fst");
    static_cast<void>(folder.write(name, "precious"));
    const std::string run = "ulimit -f 8; exec \"$0\" run --steps 2 --headless --fields 2 " +
                            std::string{name == "a.sna" ? "--save " : "--wave "} + name;
    const Outcome outcome = Process{{"sh", "-c", run, TRIBEAM_PROGRAM}, folder.path()}.wait();
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, Contains(name + ": cannot write"));
    CHECK(contents_of(folder / name) == "precious");
    CHECK(files_in(folder.path()) == 1);
}

TEST_CASE("Ctrl-C during an export leaves no file") {
    const ScratchFolder folder;
    Process process{{TRIBEAM_PROGRAM, "export", folder.write("a.scr", std::string(16384, 'x')), "--fields",
                     "30000", "-o", "a.gif"},
                    folder.path()};
    REQUIRE(eventually([&] { return process.err().find("no .pal") != std::string::npos; }));
    process.signal(SIGINT);
    CHECK(process.wait().status == 130);
    CHECK(files_in(folder.path()) == 1);
}

TEST_CASE("Random bytes as Z80 code neither crash nor hang nor part the RTL from the models") {
    const int type = GENERATE(range(0, 5));
    const ScratchFolder folder;
    for (int trial = 0; trial < 4; ++trial) {
        std::string code(0x10000, 0);
        std::ranges::generate(code, std::mt19937{Catch::rngSeed() + 4 * type + trial});
        std::ranges::replace(code, '\x76', '\xd3');  // OUT for HALT
        succeed(folder, {"run", folder.write("a.bin", code), "--load", "0", "--crtc", std::to_string(type),
                         "--headless", "--fields", "10"});
    }
}

TEST_CASE("An installed program runs a scene and finds its data") {
    const ScratchFolder folder;
    const std::string build = std::filesystem::path{TRIBEAM_PROGRAM}.parent_path();
    REQUIRE(Process{{"cmake", "--install", build, "--prefix", folder / "my prefix"}, folder.path()}
                .wait()
                .status == 0);
    const Words tribeam{folder / "my prefix/bin/tribeam"};
    CHECK(Process(tribeam + Words{"run", "my prefix/share/tribeam/examples/sailing_boat.csv", "--headless",
                                  "--frames", "1"},
                  folder.path())
              .wait()
              .status == 0);
    CHECK_THAT(
        Process(tribeam + Words{"regress", "--only", "overscan", "--crtc", "2"}, folder.path()).wait().out,
        Contains("1 passed, 0 failed"));
    const std::string complete =
        ". 'my prefix/share/bash-completion/completions/tribeam'; COMP_WORDS=(tribeam run --engine c); "
        "COMP_CWORD=3; "
        "_tribeam \"$0\"; echo \"${COMPREPLY[@]}\"";
    CHECK(Process({"bash", "-c", complete, tribeam[0]}, folder.path()).wait().out == "cosim\n");
    CHECK(exists(folder / "my prefix/share/man/man1/tribeam.1.gz"));
}

}  // namespace
}  // namespace tribeam::test
