// Runs and regressions that a signal cuts short.

#include <fmt/core.h>

#include <catch2/catch.hpp>
#include <csignal>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include "outputs/shell.hpp"

namespace tribeam::test {
namespace {

using Catch::Contains;

// A suite of the cases "first", "second" and "third", which run one at a time.
class ThreeCases : public ScratchFolder {
public:
    enum Kind : std::uint8_t { passes, fails, hangs };

    void plan(Kind first, Kind second, Kind third) const {
        std::string suite;
        for (const auto& [name, kind] :
             {std::pair<std::string, Kind>{"first", first}, {"second", second}, {"third", third}}) {
            // The worker of a case that hangs gives itself away by the folder that it makes.
            const std::string options = kind == passes  ? "--load 0 --fields 1"
                                        : kind == hangs ? "--load 0 --files started"
                                                        : "--fields 1";
            suite +=
                fmt::format("[[program]]\nname = '{}'\ncrtc = 1\ncommand = 'run a.bin {}'\n", name, options);
        }
        static_cast<void>(write("s.toml", suite));
        static_cast<void>(write("a.bin", "\x18\xfe"));
        remove(*this / "started");
    }

    [[nodiscard]] Process start() const {
        return {{TRIBEAM_PROGRAM, "regress", "--suite", "s.toml", "--jobs", "1", "--engine", "model"},
                path(),
                {"TMPDIR=" + path().string()}};
    }

    [[nodiscard]] bool hangs_soon() const {
        return eventually([this] { return exists(*this / "started"); });
    }

    [[nodiscard]] nlohmann::json summary() const {
        return nlohmann::json::parse(contents_of(*this / "regression/summary.json"));
    }

    // The processes that run here: the regression and its workers. One that has ended has no folder.
    [[nodiscard]] int processes() const {
        int count = 0;
        std::error_code ignored;
        for (const auto& entry : std::filesystem::directory_iterator{"/proc"})
            count += equivalent(entry.path() / "cwd", path(), ignored) ? 1 : 0;
        return count;
    }
};

TEST_CASE("Closing the terminal ends a run as SIGTERM does, with its files whole") {
    const ScratchFolder folder;
    Process run{{TRIBEAM_PROGRAM, "run", cube, "--headless", "--fields", "1000000", "--wave", "w.fst",
                 "--report", "r.json"},
                folder.path()};
    REQUIRE(eventually([&] { return entries_in(folder.path()) > 0; }));
    run.signal(SIGHUP);
    CHECK(run.wait().status == 128 + SIGHUP);
    CHECK(exists(folder / "r.json"));
    for (const auto& entry : std::filesystem::directory_iterator{folder.path()})
        CHECK(entry.path().extension() != ".part");
}

TEST_CASE("Under nohup, closing the terminal does not end a run") {
    const ScratchFolder folder;
    Process run{{"nohup", TRIBEAM_PROGRAM, "run", cube, "--headless", "--engine", "model", "--frames", "40",
                 "--pages", "p"},
                folder.path()};
    REQUIRE(eventually([&] { return exists(folder / "p"); }));
    run.signal(SIGHUP);
    CHECK(run.wait().status == 0);
    CHECK(entries_in(folder / "p") == 40);
}

TEST_CASE("However a regression is ended, its workers end too, and its report says what did not run") {
    const int signal = GENERATE(SIGINT, SIGHUP, SIGKILL);
    const ThreeCases cases;
    cases.plan(ThreeCases::passes, ThreeCases::passes, ThreeCases::passes);
    REQUIRE(cases.start().wait().status == 0);

    cases.plan(ThreeCases::hangs, ThreeCases::passes, ThreeCases::passes);
    Process regression = cases.start();
    REQUIRE(cases.hangs_soon());
    REQUIRE(eventually([&] { return cases.summary()["is_complete"] == false; }));
    REQUIRE(eventually([&] {
        return contents_of(cases / "regression/index.html").find("Not run (3)") != std::string::npos;
    }));
    CHECK(cases.processes() == 2);
    regression.signal(signal);
    CHECK(regression.wait().status == (signal == SIGKILL ? -signal : 128 + signal));
    CHECK(eventually([&] { return cases.processes() == 0; }));

    pugi::xml_document xml;
    REQUIRE(xml.load_file((cases / "regression/junit.xml").c_str()));
    CHECK(xml.select_nodes("//testcase/skipped[starts-with(@message, 'not run')]").size() == 3);
    CHECK(xml.select_nodes("//testsuite[@tests=4 and @skipped=3 and @errors=1]/testcase/error").size() == 1);
}

TEST_CASE("A failure is new only if that case did not fail the last time that it ran") {
    const ThreeCases cases;
    cases.plan(ThreeCases::passes, ThreeCases::fails, ThreeCases::fails);
    REQUIRE(cases.start().wait().status == 1);

    cases.plan(ThreeCases::passes, ThreeCases::hangs, ThreeCases::fails);
    Process interrupted = cases.start();
    REQUIRE(cases.hangs_soon());
    interrupted.signal(SIGINT);
    CHECK_THAT(interrupted.wait().out, Contains("2 cases not run"));
    CHECK(cases.summary()["not_run"] == nlohmann::json{"second/crtc1/x16", "third/crtc1/x16"});

    // All of them fail with one signature.
    cases.plan(ThreeCases::fails, ThreeCases::fails, ThreeCases::passes);
    REQUIRE(cases.start().wait().status == 1);
    const nlohmann::json changes = cases.summary()["changes"];
    CHECK(changes["new_failures"] == nlohmann::json{"first/crtc1/x16"});
    CHECK(changes["fixed"] == nlohmann::json{"third/crtc1/x16"});
    CHECK(changes["new_cases"] == 0);
}

TEST_CASE("A summary that a crash has left empty or cut short does not stop the next run") {
    const ThreeCases cases;
    cases.plan(ThreeCases::passes, ThreeCases::passes, ThreeCases::passes);
    create_directory(cases / "regression");
    static_cast<void>(cases.write("regression/summary.json", GENERATE("", "{\"format\": 1, \"res")));
    const Outcome outcome = cases.start().wait();
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.err, Contains("no previous run to compare with"));
    CHECK(cases.summary()["results"].size() == 3);
}

}  // namespace
}  // namespace tribeam::test
