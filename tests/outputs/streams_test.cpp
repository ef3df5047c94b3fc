// Outputs that go to standard output or a pipe, and output that is lost.

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include "outputs/shell.hpp"

namespace tribeam::test {
namespace {

using Catch::Contains;
using Catch::EndsWith;

TEST_CASE("Reports to standard output follow what is there, and a link to it stays a link") {
    const ScratchFolder folder;
    std::filesystem::create_symlink("/proc/self/fd/1", folder / "out");
    const std::string name = GENERATE("out", "-");
    const std::string twice = "{ run --report " + name + " && run --report " + name + "; }";
    REQUIRE(shell_in(folder, "run --report file && echo earlier >log && " + twice + " >>log && " + twice +
                                 " >fresh && " + twice + " | cat >piped")
                .status == 0);
    const std::string report = contents_of(folder / "file");
    CHECK(contents_of(folder / "log") == "earlier\n" + report + report);
    CHECK(contents_of(folder / "fresh") == report + report);
    CHECK(contents_of(folder / "piped") == report + report);
    CHECK(is_symlink(folder / "out"));
    CHECK_FALSE(exists(folder / "-"));
}

TEST_CASE("Each kind of output gives a pipe the bytes that it gives a file") {
    const ScratchFolder folder;
    const std::string option = GENERATE("--screenshot", "--save", "--audio", "--profile");
    REQUIRE(shell_in(folder, "run " + option + " file; run " + option + " - | cat >piped").status == 0);
    CHECK((contents_of(folder / "piped") == contents_of(folder / "file")));
}

TEST_CASE("A waveform can go to a named pipe") {
    const ScratchFolder folder;
    REQUIRE(shell_in(folder, R"(
        mkfifo pipe.fst
        cat pipe.fst >piped &
        for name in pipe file; do run --engine cosim --to 0:9 --wave $name.fst || exit; done
        wait)")
                .status == 0);
    CHECK((contents_of(folder / "piped") == contents_of(folder / "file.fst")));
}

TEST_CASE("When a file takes standard output, tables go to standard error") {
    const ScratchFolder folder;
    const Outcome outcome = shell_in(folder, "run --report - --profile profile.json");
    CHECK(nlohmann::json::parse(outcome.out)["fields"] == 3);
    CHECK_THAT(outcome.err, Contains("erase_rectangle"));
    CHECK_THAT(shell_in(folder, "run --report - --save -").err, Contains("two outputs"));
    CHECK_THAT(shell_in(folder, "run --pages -").err, Contains("cannot stand for a folder"));
}

TEST_CASE("Text that cannot be printed is one line and exit status 2") {
    const ScratchFolder folder;
    const std::string command = GENERATE("tribeam info \"$CUBE\" --json", "tribeam --version",
                                         "tribeam run --help", "run --report -");
    const std::string redirection = GENERATE(" >/dev/full", " >&-");
    const Outcome outcome = shell_in(folder, command + redirection);
    CAPTURE(command, redirection);
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, Catch::StartsWith("tribeam: standard output: cannot write"));
    CHECK(std::ranges::count(outcome.err, '\n') == 1);
}

TEST_CASE("A reader that leaves early is a failed write, and no draft is left") {
    const ScratchFolder folder;
    const Outcome outcome = shell_in(folder, R"(
        mkfifo gone
        { read -r line <gone; run --audio a.wav --save -; echo $? >&2; } | { exec <&-; echo >gone; })");
    CHECK_THAT(outcome.err, EndsWith("standard output: cannot write: Broken pipe\n2\n"));
    CHECK(entries_in(folder.path()) == 1);
}

TEST_CASE("With standard error closed, no message lands in an output") {
    const ScratchFolder folder;
    static_cast<void>(folder.write("a.bin", "\x18\xfe"));
    // It warns that nothing read the keys.
    const std::string run = "tribeam run a.bin --load 0x4000 --headless --fields 2 --type x --audio ";
    REQUIRE(shell_in(folder, run + "open.wav && " + run + "closed.wav 2>&-").status == 0);
    CHECK((contents_of(folder / "closed.wav") == contents_of(folder / "open.wav")));
}

TEST_CASE("A headless program whose file cannot be saved ends with one line and exit status 2") {
    const ScratchFolder folder;
    using namespace std::string_literals;
    // CAS OUT OPEN of "A", CAS OUT DIRECT of one byte, CAS OUT CLOSE, and a loop.
    static_cast<void>(folder.write("save.bin",
                                   "\x21\x18\x40\x06\x01\xcd\x8c\xbc"
                                   "\x21\x00\x40\x11\x01\x00\x3e\x02\xcd\x98\xbc"
                                   "\xcd\x8f\xbc\x18\xfe"
                                   "A"s));
    const Words run{"run", "save.bin", "--load", "0x4000", "--headless", "--fields", "2", "--files", "disc"};
    succeed(folder, run);
    permissions(folder / "disc/A", std::filesystem::perms::owner_read);
    const Outcome outcome = tribeam_in(folder, run);
    CHECK(outcome.status == 2);
    CHECK(outcome.err == "tribeam: disc/A: cannot write: it is read-only\n");
}

}  // namespace
}  // namespace tribeam::test
