// Users' files are not overwritten, and their text is read and kept as they wrote it.

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include "outputs/shell.hpp"

namespace tribeam::test {
namespace {

using Catch::Contains;

TEST_CASE("No output replaces a file that the run has read") {
    const ScratchFolder folder;
    create_directory(folder / "p");
    static_cast<void>(folder.write("pic.scr", std::string(16384, 'x')));
    static_cast<void>(folder.write("pic.pal", std::string(3, '\0') + std::string(236, '\x54')));
    static_cast<void>(folder.write("lower.rom", std::string(16384, '\0')));
    static_cast<void>(folder.write("p/0000.bin", "main #4000\n"));
    copy(project_file("examples/film/tune.ym"), folder.path());
    const auto [command, file] = GENERATE(table<std::string, std::string>(
        {{"tribeam run pic.scr --headless --fields 1 --report ", "pic.pal"},
         {"tribeam run --rom lower.rom --headless --fields 1 --profile ", "lower.rom"},
         {"run --music tune.ym --save ", "p/../tune.ym"},
         {"tribeam bench --music tune.ym --report ", "tune.ym"},
         {"run --fields 20 --pages p --symbols ", "p/0000.bin"}}));
    const std::string before = contents_of(folder / file);
    const Outcome outcome = shell_in(folder, command + file);
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, Contains(file + ": the output would replace an input"));
    CHECK((contents_of(folder / file) == before));
}

TEST_CASE("A private output stays private, and a read-only one is refused before the run") {
    const ScratchFolder folder;
    const Outcome outcome = shell_in(folder, R"(
        echo old | tee private >locked; chmod 600 private; chmod 444 locked
        run --report private && stat -c %a private
        run --screenshot a.png --report locked)");
    CHECK(outcome.out == "600\n");
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, Contains("locked: cannot write: it is read-only"));
    CHECK(contents_of(folder / "locked") == "old\n");
    CHECK_FALSE(exists(folder / "a.png"));
}

TEST_CASE("A regression's update does not store a reference over a case's input") {
    const ScratchFolder folder;
    REQUIRE(shell_in(folder, "run --screenshot back.png").status == 0);
    const std::string before = contents_of(folder / "back.png");
    const std::string suite = folder.write("s.toml", R"([[program]]
        name = 'p'
        command = 'run {data}/bench/cube.csv --background back.png --frames 1'
        picture = 'back.png'
        crtc = 1)");
    CHECK_THAT(tribeam_in(folder, {"regress", "--suite", suite, "--update"}).out,
               Contains("back.png: the output would replace an input"));
    CHECK((contents_of(folder / "back.png") == before));
}

TEST_CASE("Lists, suites and scripts that Windows saved as UTF-16 read as their UTF-8 twins do") {
    const ScratchFolder folder;
    const auto [name, text, command] = GENERATE(table<std::string, std::string, std::string>(
        {{"a.csv", "Étoile\r\nframe\tx1\ty1\tx2\ty2\tx3\ty3\tpen\r\n0\t0\t0\t99\t9\t0\t99\t3\r\n",
          "tribeam export a.csv -o out.csv && cat out.csv"},
         {"a.csv", "radius;height\r\n0;0\r\n1,5;1\r\n0;2\r\n",
          "tribeam export a.csv --steps 1 --fps 0 -o out.csv && cat out.csv"},
         {"a.toml", "[[random]]\r\nname = 'Démo'\r\nsteps = 9\r\ncrtc = 1\r\n",
          "tribeam regress --suite a.toml >log && grep -o 'name=\"D[^\"]*' regression/junit.xml"},
         {"a.csl", "wait 100\r\n", "run --script a.csl --report -"}}));
    static_cast<void>(folder.write(name, text));
    const Outcome plain = shell_in(folder, command);
    REQUIRE(plain.status == 0);
    const Outcome wide =
        shell_in(folder, "iconv -f UTF-8 -t UTF-16 " + name + " >wide && mv wide " + name + " && " + command);
    CHECK(wide.status == 0);
    CHECK(wide.out == plain.out);
}

TEST_CASE("A symbol with an accent can be a trigger") {
    const ScratchFolder folder;
    succeed(folder, {"run", folder.write("a.bin", "\xAF\x18\xFE"), "--load", "0x4000", "--headless",
                     "--fields", "1", "--symbols", folder.write("a.sym", "début #4001 B0 L\n"), "--wave",
                     "a.vcd", "--trigger", "début"});
    CHECK(exists(folder / "a.vcd"));
}

TEST_CASE("A case's name is kept as written, and the XML holds no character that it may not") {
    const ScratchFolder folder;
    const std::string suite = folder.write("s\x01.toml", R"(
        [[program]]
        name = "Démo \uFFFE\u0001"
        command = "run absent\uFFFF.bin"
        crtc = 1)");
    const std::string out = "latin\xE9\x02";
    const Outcome outcome = tribeam_in(folder, {"regress", "--suite", suite, "--out", out});
    CHECK_THAT(outcome.out, Contains("Démo ?\?/crtc1"));
    for (const char* report : {"junit.xml", "index.html"}) {
        const std::string text = contents_of(folder / out / report);
        CHECK_THAT(text, Contains("Démo ?\?/crtc1") && Contains("latin??"));
        for (const char* forbidden : {"\xEF\xBF\xBE", "\xEF\xBF\xBF", "\xE9", "\x01", "\x02", "&#0"})
            CHECK(text.find(forbidden) == std::string::npos);
    }
    CHECK(pugi::xml_document{}.load_file((folder / out / "junit.xml").c_str()));
    CHECK(nlohmann::json::parse(contents_of(folder / out / "summary.json"))["results"][0]["group"] ==
          "Démo \xEF\xBF\xBE\x01");
}

}  // namespace
}  // namespace tribeam::test
