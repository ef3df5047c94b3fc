// What a run says of a core's differences.

#include "cores/cores.hpp"
#include "rules/rule.hpp"

namespace tribeam::test {
namespace {

constexpr const char* hsync_rule = "HSYNC starts at C0=R2";

// Its HSYNC starts a character late, on every line.
struct LateHsync : CoreFolder {
    LateHsync() : CoreFolder{"vhdl_crtc"} {
        change("hd6845s.vhd", "(c0 = r2 and r3l /= 0)", "(c0 = r2 + 1 and r3l /= 0)");
        static_cast<void>(
            write("core.toml", "socket = 'crtc'\ncrtc = 0\nfiles = ['hd6845s.vhd', 'user_crtc.vhd']\n"));
    }
};

TEST_CASE("A run stops at a core's first difference, or with --keep-going counts them all") {
    const LateHsync folder;
    const Words run = run_of("raster_bars") + with_core + Words{"--report", "r.json"};
    const Outcome stopped = tribeam_in(folder, run);
    CHECK(stopped.status == 1);
    CHECK_THAT(stopped.err, Contains(hsync_rule));
    CHECK(json_in(folder / "r.json")["fields"] == 0);

    CHECK(tribeam_in(folder, run + Words{"--keep-going"}).status == 1);
    const nlohmann::json report = json_in(folder / "r.json");
    CHECK(report["fields"] == 3);
    REQUIRE(report["differences"].size() == 1);
    const nlohmann::json& difference = report["differences"][0];
    CHECK(difference["rule"] == hsync_rule);
    CHECK(difference["section"] == "15.2");
    CHECK(difference["signal"] == "hsync");
    CHECK(difference["count"].get<int>() == Approx(3 * 312).margin(3));
    CHECK(difference["first_us"] < 64);
    CHECK(exists(folder / difference["waveform"].get<std::string>()));
    CHECK(tribeam_in(folder, Words{"run", difference["program"], "--headless", "--fields", "1"} + with_core)
              .status == 1);
}

TEST_CASE("A core whose counters stray is put back in step, and so strays again in each frame") {
    const CoreFolder folder{"vhdl_crtc"};
    folder.change("hd6845s.vhd", "address      <= start;",
                  "address      <= start + 1 when r4 = 38 else start;");
    const Words run = run_of("raster_bars", 12) + with_core + Words{"--keep-going", "--report", "r.json"};
    CHECK(tribeam_in(folder, run).status == 1);
    const nlohmann::json report = json_in(folder / "r.json");
    CHECK(report["fields"] == 12);
    REQUIRE(report["differences"].size() == 1);
    CHECK(report["differences"][0]["rule"] == "a frame starts from R12/R13");
    CHECK(report["differences"][0]["count"] >= 8);
}

TEST_CASE("A plain fault is traced to its rule, whether the core acts too soon or too late") {
    const auto [right, wrong, rule] = GENERATE(table<std::string, std::string, std::string>({
        {"MA + 14'd1", "MA + 14'd2", "MA counts the characters"},
        {"column == h_total", "column + 8'd1 == h_total", "a line ends at C0=R0"},
        {"raster == last_raster", "raster + 5'd1 == last_raster", "a row ends at C9=R9"},
        {"row == v_total", "row + 7'd1 == v_total", "a frame ends with R5=0"},
        {"row == v_total", "row == v_total + 7'd1", "a frame ends with R5=0"},
    }));
    const CoreFolder folder{"crtc"};
    folder.change("um6845r.v", right, wrong);
    CHECK(tribeam_in(folder, run_of("raster_bars") + with_core + Words{"--report", "r.json"}).status == 1);
    CHECK(json_in(folder / "r.json")["differences"][0]["rule"] == rule);
}

TEST_CASE("A waiver excuses its rule alone, and one that matches nothing is reported") {
    const LateHsync folder;
    const Words run = run_of("raster_bars", 1) + with_core + Words{"--keep-going"};
    folder.append("core.toml",
                  "[[known]]\nrule = '15.3'\nreason = 'old'\n[[known]]\nrule = 'no such'\nreason = 'old'\n");
    const Outcome unwaived = tribeam_in(folder, run);
    CHECK(unwaived.status == 1);
    CHECK_THAT(unwaived.err, Contains("core.toml:5: the waiver of \"15.3\" matches nothing\n"));
    CHECK_THAT(unwaived.err,
               Contains("core.toml:8: the waiver of \"no such\" matches nothing, and no rule has"));

    folder.append("core.toml", "[[known]]\nrule = 'hsync starts at c0=r2'\nreason = 'it is late'\n");
    CHECK_THAT(succeed(folder, run).err, Contains("known: it is late"));
    succeed(folder, run_of("raster_bars", 1) + with_core);
}

TEST_CASE("A rule is named by its words, its section or its chapter, and no two have one name") {
    const Rule& rule = *find_rule("R9 moved off C9 at C0=R0 steps C4 and C9");
    for (const char* name : {"10", "10.3", "10.3.1.2", "r9 MOVED off c9 at c0=r0 steps c4 and c9"})
        CHECK(rule.is_named_by(name));
    for (const char* name : {"1", "10.", "10.3.1.2.1", "R9", ""}) CHECK(!rule.is_named_by(name));
    for (const Rule* each : all_rules()) {
        CHECK(find_rule(each->name) == each);
        CHECK(!topic_of(each->chapter()).empty());
    }
}

TEST_CASE("A waiver's reason stays text in the report's page") {
    const LateHsync folder;
    folder.append("core.toml",
                  "[[known]]\nrule = '15'\nreason = '<script>'\n[[known]]\nrule = '<b>'\nreason = 'x'\n");
    tribeam_in(folder, Words{"regress", "--suite", "smoke", "--only", "raster_bars"} + with_core);
    CHECK_THAT(contents_of(folder / "regression/index.html"),
               Contains("&lt;script&gt;") && !Contains("<script>") && !Contains("\"<b>"));
}

}  // namespace
}  // namespace tribeam::test
