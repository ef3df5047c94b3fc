// The main job through the real program: scenes in, pages, pictures and times out.

#include <fmt/core.h>
#include <zlib.h>

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>
#include <random>
#include <set>

#include "firmware/reference_fill.hpp"
#include "process/process.hpp"

using namespace tribeam;
using namespace tribeam::test;
using nlohmann::json;

namespace {

struct Played {
    json report;
    std::vector<std::string> pages;
    Image screenshot;

    [[nodiscard]] std::int64_t total(const char* field, std::size_t first = 0) const {
        std::int64_t sum = 0;
        for (std::size_t n = first; n < pages.size(); ++n)
            sum += report["frames"][n][field].get<std::int64_t>();
        return sum;
    }
};

Played play(const std::filesystem::path& scene, std::size_t frames, const Words& options = {}) {
    const ScratchFolder folder;
    const Outcome outcome =
        tribeam_in(folder, Words{"run", scene, "--headless", "--frames", std::to_string(frames), "--pages",
                                 "pages", "--report", "report.json", "--screenshot", "last.png"} +
                               options);
    CAPTURE(outcome.err);
    REQUIRE(outcome.status == 0);
    Played played{json::parse(contents_of(folder / "report.json")), {}, read_png(folder / "last.png")};
    for (std::size_t n = 0; n < frames; ++n) {
        played.pages.push_back(contents_of(folder / fmt::format("pages/{:04}.bin", n)));
    }
    REQUIRE(played.report["frames"].size() == frames);
    CHECK_FALSE(exists(folder / fmt::format("pages/{:04}.bin", frames)));
    CHECK(played.report["mismatches"] == 0);
    return played;
}

std::string crc_of(const std::string& page) {
    return fmt::format("{:08x}", crc32(0, reinterpret_cast<const Bytef*>(page.data()), page.size()));
}

std::vector<std::string> crcs_of(const Played& played) {
    std::vector<std::string> crcs(played.pages.size());
    std::ranges::transform(played.pages, crcs.begin(), crc_of);
    return crcs;
}

}  // namespace

TEST_CASE("Every frame of every workload has its expected CRC under both rules, with no visible writes") {
    const std::string scene = GENERATE("small", "medium", "large", "slivers", "cube", "torus", "edges");
    const std::string rule = GENERATE("tight", "article");
    CAPTURE(scene, rule);
    const auto folder = shared_file("workloads");
    if (!folder) return;
    std::vector<std::string> expected;
    for (const Row& row : read_table(*folder / "expected.csv")) {
        if (row.at("scene") == scene) expected.push_back(row.at("crc32_" + rule));
    }
    REQUIRE_FALSE(expected.empty());
    // And on into the second loop, where both pages have something to erase.
    for (std::size_t n = 0; n < 2; ++n) expected.push_back(expected[n]);

    const Played played = play(*folder / (scene + ".csv"), expected.size(), {"--edges", rule});
    CHECK(crcs_of(played) == expected);
    CHECK(played.report["engine"] == "cosim");
    CHECK(played.report["visible_page_writes"] == 0);
}

TEST_CASE("The firmware draws every workload at least twice as fast as Demoniak's routine") {
    const auto folder = shared_file("workloads");
    if (!folder) return;
    const std::vector<Row> rows = read_table(*folder / "baseline.csv");
    REQUIRE(rows.size() == 6);
    for (const Row& row : rows) {
        CAPTURE(row.at("scene"));
        const Played played =
            play(*folder / (row.at("scene") + ".csv"), std::stoi(row.at("frames")), {"--engine", "model"});
        CHECK(2 * played.total("draw_us") <= std::stoi(row.at("draw_us")));
    }
}

TEST_CASE("Seeded random triangles from a file agree with the formula") {
    const auto [name, rule] =
        GENERATE(table<std::string, EdgeRule>({{"tight", EdgeRule::tight}, {"article", EdgeRule::article}}));
    std::mt19937 random{Catch::rngSeed() + 1};
    const auto below = [&](int limit) { return static_cast<std::uint8_t>(random() % limit); };
    std::vector<Frame> frames(12, Frame(15));
    std::string csv = "frame,x1,y1,x2,y2,x3,y3,pen,pen2\n";
    for (std::size_t n = 0; n < frames.size(); ++n) {
        for (Triangle& triangle : frames[n]) {
            csv += std::to_string(n);
            for (Point& corner : triangle.corners) {
                corner = {below(256 >> n % 4), below(256 >> n % 3)};
                csv += fmt::format(",{},{}", corner.x, corner.y);
            }
            triangle.pen = below(4);
            triangle.pen2 = below(4);
            csv += fmt::format(",{},{}\n", triangle.pen, triangle.pen2);
        }
    }
    const ScratchFolder folder;
    const Played played = play(folder.write("random.csv", csv), frames.size(), {"--edges", name});
    for (std::size_t n = 0; n < frames.size(); ++n) {
        CAPTURE(name, n);
        const Page page = reference_page(frames[n], rule);
        CHECK(crc_of(played.pages[n]) == crc_of({page.begin(), page.end()}));
    }
}

TEST_CASE("The three ways to erase give the same pages, and the rectangle takes the least time") {
    const auto [scene, frames] =
        GENERATE(table<std::string, int>({{"cube", 66}, {"torus", 66}, {"large", 4}}));
    CAPTURE(scene);
    const std::filesystem::path path = project_file("bench/" + scene + ".csv");
    const Played rect = play(path, frames, {"--engine", "model"});
    for (const char* method : {"triangles", "screen"}) {
        CAPTURE(method);
        const Played other = play(path, frames, {"--engine", "model", "--erase", method});
        CHECK(crcs_of(other) == crcs_of(rect));
        CHECK(other.report["visible_page_writes"] == 0);
        CHECK(rect.total("erase_us") < other.total("erase_us"));
    }
}

TEST_CASE("One buffer shows the same pages, and reports its visible writes") {
    const Played single = play(cube, 6, {"--buffers", "1"});
    CHECK(crcs_of(single) == crcs_of(play(cube, 6)));
    CHECK(single.report["visible_page_writes"] > 10'000);
}

TEST_CASE("The cube flips cleanly on all five CRTC types, and the same on every engine") {
    const std::string type = std::to_string(GENERATE(range(0, 5)));
    CAPTURE(type);
    Played cosim = play(cube, 6, {"--crtc", type});
    CHECK(crcs_of(cosim) == crcs_of(play(cube, 6, {"--engine", "model"})));
    CHECK(cosim.report["crtc"] == std::stoi(type));
    CHECK(cosim.report["visible_page_writes"] == 0);
    CHECK(cosim.report["unlocked_fields"] == 0);

    for (const Words& engine : {Words{"--engine", "model"}, Words{"--pixels-per-clock", "1"}}) {
        Played other = play(cube, 6, Words{"--crtc", type} + engine);
        other.report["engine"] = "cosim";
        CHECK(other.report == cosim.report);
        CHECK((other.screenshot == cosim.screenshot));
    }
}

TEST_CASE("The screenshot's pixels are the page's pixels") {
    const auto [type, left] =
        GENERATE(table<std::string, int>({{"0", 128}, {"1", 128}, {"2", 128}, {"3", 112}, {"4", 112}}));
    const auto [scene, frames] =
        GENERATE(table<std::string, int>({{"torus", 2}, {"torus", 3}, {"small", 1}}));
    CAPTURE(type, scene, frames);
    const Played played = play(project_file("bench/" + scene + ".csv"), frames, {"--crtc", type});

    // Black, bright blue, sky blue and bright white. A pixel is 2x2, and the display starts on line 7.
    constexpr std::array<std::uint32_t, 4> inks{0x000000, 0x0000ff, 0x0080ff, 0xffffff};
    Image expected{768, 544, std::vector<std::uint32_t>(768 * 544, inks[0])};
    for (int y = 0; y < 512; ++y) {
        for (int x = 0; x < 512; ++x) {
            const int byte = played.pages.back().at(y / 2 % 8 * 2048 + y / 16 * 64 + x / 8) << x / 2 % 4;
            expected.pixels[(14 + y) * 768 + left + x] = inks[(byte >> 7 & 1) | (byte >> 2 & 2)];
        }
    }
    CHECK(std::set(expected.pixels.begin(), expected.pixels.end()).size() == 4);
    CHECK((played.screenshot == expected));
}

TEST_CASE("A report's times add up: each frame's work fits between its flip and the one before") {
    const Played played = play(cube, 20);
    const json& report = played.report;
    CHECK(report["format"] == 1);
    CHECK(report["simulated_us"] == report["fields"].get<int>() * 19'968);
    CHECK(report["fields"] == report["frames"].back()["shown_at_field"].get<int>() + 1);
    for (std::size_t n = 1; n < 20; ++n) {
        const json& frame = report["frames"][n];
        const int fields =
            frame["shown_at_field"].get<int>() - report["frames"][n - 1]["shown_at_field"].get<int>();
        const int work = frame["erase_us"].get<int>() + frame["draw_us"].get<int>();
        CAPTURE(n, fields, work);
        // A flip can come anywhere in the 16 lines of VSYNC.
        CHECK(std::abs(work - (fields * 19'968 - 9'984)) <= 9'984 + 1'024);
    }
}

TEST_CASE("A fault in the RTL stops the run with exit 1 and the beam position") {
    const ScratchFolder folder;
    std::filesystem::copy_file(cube, folder / "it's a cube.csv");
    const Words run{TRIBEAM_FAULTY_PROGRAM,
                    "run",
                    "it's a cube.csv",
                    "--headless",
                    "--frames",
                    "3",
                    "--report",
                    "r.json"};

    SECTION("VSYNC ends after R3h lines on type 1") {
        const Outcome outcome = Process{run, folder.path()}.wait();
        CHECK(outcome.status == 1);
        // A field starts at C0=44, two lines into VSYNC, which is row 34.
        CHECK_THAT(outcome.err,
                   Catch::StartsWith("tribeam: lockstep mismatch in vsync at field 0, line 5, us 20 "
                                     "(C0=0 C4=35 C9=0)\n  rtl:   0\n  model: 1\n"
                                     "last register writes:\n  CRTC R"));
        CHECK(json::parse(contents_of(folder / "r.json"))["mismatches"] == 1);

        const std::string command = outcome.err.substr(outcome.err.rfind("\n  "));
        const Outcome again = Process{{"sh", "-c", command}, folder.path()}.wait();
        CHECK(again.status == 1);
        CHECK(again.err.substr(0, 100) == outcome.err.substr(0, 100));
    }
    SECTION("pens 1 and 2 are swapped") {
        const Outcome outcome = Process{run + Words{"--crtc", "0"}, folder.path()}.wait();
        CHECK(outcome.status == 1);
        CHECK_THAT(outcome.err, Catch::StartsWith("tribeam: lockstep mismatch in pixels at field "));
    }
    SECTION("the model engine does without the RTL") {
        CHECK(Process{run + Words{"--engine", "model"}, folder.path()}.wait().status == 0);
    }
}
