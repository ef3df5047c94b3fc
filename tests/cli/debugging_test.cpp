// Waveforms, profiles and --why, through the command line.

#include <csignal>
#include <nlohmann/json.hpp>

#include "board/small_program.hpp"
#include "cli/wave.hpp"

namespace tribeam::test {
namespace {

using Catch::Contains;
using nlohmann::json;

constexpr std::int64_t us = Wave::us;
const Words run_cube{"run", project_file("bench/cube.csv"), "--headless"};

TEST_CASE("A waveform has the syncs' periods, and the flip's OUT before the new address") {
    const ScratchFolder folder;
    succeed(folder, run_cube + Words{"--wave", "a.fst", "--from", "4:300", "--to", "8:80"});
    const Wave wave{folder / "a.fst"};
    CHECK(wave.time_unit == "1ps");
    CHECK(wave.begin() == (4 * 312 + 300) * 64 * us);
    CHECK(wave.end == (8 * 312 + 80) * 64 * us);
    for (const std::string scope : {"model.", "rtl."}) {
        for (const auto& [sync, period] : {std::pair{"hsync", 64}, {"vsync", 19'968}}) {
            const std::vector<std::int64_t> rises = wave.edges_to("1", scope + sync);
            REQUIRE(rises.size() >= 3);
            CHECK(std::ranges::adjacent_find(rises, [period = period](auto a, auto b) {
                      return b - a != period * us;
                  }) == rises.end());
        }
    }
    CHECK((wave["rtl.u_video.u_crtc.u_horizontal.c0_q"] == wave["model.c0"]));
    CHECK((wave["rtl.rgb"] == wave["model.rgb"]));

    std::vector<std::int64_t> outs = wave.edges_to("0", "z80.iorq_n");
    std::erase_if(outs, [&](std::int64_t time) { return wave.at("z80.addr", time) >> 8 != 0xbd; });
    REQUIRE_FALSE(outs.empty());
    const std::int64_t flip = outs.front();
    CHECK(wave.at("z80.wr_n", flip) == 0);
    CHECK(wave.text("z80.instruction", flip) == "OUT\\040(C),E");
    CHECK(wave.text("z80.symbol", flip) == "flip_to_page");
    CHECK(wave.at("rtl.u_video.iorq_ni", flip + us / 2) != 0xffff);
    const int start = wave.at("z80.data", flip) << 8;
    CHECK(wave.at("rtl.ma", flip) >> 12 != start >> 12);
    const std::vector<std::int64_t> displays = wave.edges_to("1", "rtl.de");
    CHECK(wave.at("rtl.ma", *std::ranges::upper_bound(displays, flip)) == start);
}

TEST_CASE("A waveform shows the disc controller's bytes 32 us apart, each taken by an IN") {
    const ScratchFolder folder;
    succeed(folder, {"export", cube, "-o", "a.dsk"});
    succeed(folder, {"run", "a.dsk", "--headless", "--wave", "a.fst", "--from", "30", "--to", "33"});
    const Wave wave{folder / "a.fst"};
    std::vector<std::int64_t> requests = wave.edges_to("1", "fdc.rqm");
    std::erase_if(requests, [&](std::int64_t time) { return wave.at("fdc.exm", time) == 0; });
    REQUIRE(requests.size() > 512);
    CHECK(std::abs(requests[11] - requests[1] - 320 * us) <= us);
    const std::vector<std::int64_t> taken = wave.edges_to("0", "fdc.rqm");
    const std::int64_t time = *std::ranges::upper_bound(taken, requests[1]);
    CHECK(wave.at("z80.addr", time) == 0xfb7f);
    CHECK(wave.at("z80.iorq_n", time) == 0);
    CHECK(wave.at("z80.data", time + us / 2) == wave.at("fdc.data", time));
}

TEST_CASE("A waveform shows a tone that is set through the PPI") {
    Code code;
    for (const auto& [index, value] : {std::pair{0, 25}, {7, 0x3e}, {8, 13}}) code.sound(index, value);
    const ScratchFolder folder;
    write_file(folder / "a.bin", code.halt().assembled());
    succeed(folder, {"run", "a.bin", "--load", "0x8000", "--headless", "--wave", "a.fst", "--to", "0:40"});
    const Wave wave{folder / "a.fst"};
    const std::int64_t written = wave.edges_to("10000000", "ppi.port_c").front();
    CHECK(wave.at("ppi.port_a", written) == 25);
    CHECK(wave.at("psg.tone_period_a", written) == 25);
    CHECK(wave.at("psg.tone_period_a", written - 1) != 25);
    const std::vector<std::int64_t> rises = wave.edges_to("1101", "psg.out_a");
    CHECK(rises.at(3) - rises.at(2) == 25 * 16 * us);
}

TEST_CASE("FST and VCD hold the same, and so do the RTL's two widths") {
    const ScratchFolder folder;
    const Words window{"--from", "0:3", "--to", "0:90:7", "--wave"};
    succeed(folder, run_cube + window + Words{"a.fst"});
    succeed(folder, run_cube + window + Words{"a.vcd"});
    succeed(folder, run_cube + window + Words{"one.fst", "--pixels-per-clock", "1"});
    const Wave wave{folder / "a.fst"};
    const Wave one{folder / "one.fst"};
    CHECK((wave.signals == Wave{folder / "a.vcd"}.signals));
    for (const char* name : {"rtl.ma", "rtl.rgb", "rtl.sync", "z80.addr"}) CHECK((wave[name] == one[name]));
    CHECK(one["rtl.clk"].size() == 16 * wave["rtl.clk"].size());
    // The RTL's own /WAIT and /IORQ, tick by tick, are those drawn for the Z80.
    CHECK((one["rtl.u_video.ready_o"] == one["z80.wait_n"]));
    CHECK(one.edges_to("1", "rtl.u_video.iorq_ni").size() <= one.edges_to("1", "z80.iorq_n").size());
    for (const std::int64_t fall : one.edges_to("0", "rtl.u_video.iorq_ni"))
        CHECK(one["z80.iorq_n"].at(fall) == "0");
    CHECK_THAT(contents_of(folder / "a.gtkw"), Contains("\ntribeam.z80.addr[15:0]\n"));
}

TEST_CASE("A trigger opens the window, with its history") {
    const ScratchFolder folder;
    succeed(folder,
            run_cube + Words{"--wave", "a.fst", "--from", "1", "--trigger", "frame_draw", "--history", "10"});
    const Wave wave{folder / "a.fst"};
    CHECK(wave.text("z80.symbol", wave.begin() + 639 * us) != "frame_draw");
    CHECK(wave.text("z80.symbol", wave.begin() + 642 * us) == "frame_draw");
    CHECK(wave.end - wave.begin() == (640 + 19'968) * us);
    CHECK(wave.edges_to("1", "rtl.hsync").size() == 322);

    CHECK_THAT(succeed(folder, run_cube + Words{"--fields", "9", "--wave", "b.fst", "--trigger",
                                                "visible-write", "--from", "6"})
                   .err,
               Contains("b.fst is not written"));
    CHECK_FALSE(exists(folder / "b.fst"));
}

TEST_CASE("The command that a mismatch prints gives a waveform that holds the first difference") {
    const auto [crtc, signal] = GENERATE(table<std::string, std::string>({{"1", "vsync"}, {"0", "rgb"}}));
    const ScratchFolder folder;
    const Outcome outcome =
        Process{Words{TRIBEAM_FAULTY_PROGRAM} + run_cube + Words{"--crtc", crtc, "--frames", "3"},
                folder.path()}
            .wait();
    REQUIRE(
        Process{{"sh", "-c", outcome.err.substr(outcome.err.rfind("\n  "))}, folder.path()}.wait().status ==
        1);
    const Wave wave{folder / "mismatch.fst"};
    const std::int64_t time = wave.edges_to("1", "rtl.mismatch").at(0);
    const auto [rtl, model] = std::ranges::mismatch(wave["rtl." + signal], wave["model." + signal]);
    CHECK(rtl->first / us == time / us);
    CHECK_THAT(outcome.err, Contains("line " + std::to_string(wave.at("beam.line", time)) + ", us " +
                                     std::to_string(wave.at("beam.us", time))));
}

TEST_CASE("A signal leaves a waveform that can be read") {
    const int number = GENERATE(SIGINT, SIGTERM);
    const ScratchFolder folder;
    Process process{Words{TRIBEAM_PROGRAM} + run_cube +
                        Words{"--fields", "999999", "--wave", "a.fst", "--from", "5", "--pages", "p"},
                    folder.path()};
    REQUIRE(eventually([&] { return exists(folder / "p/0000.bin"); }));
    process.signal(number);
    CHECK(process.wait().status == 128 + number);
    CHECK(Wave{folder / "a.fst"}.end % (19'968 * us) < 8 * us);
}

TEST_CASE("With every debug feature on, pages, times and the machine are the same, and the profile adds up") {
    const ScratchFolder folder;
    const auto run = [&](const std::string& name, const Words& more) {
        succeed(folder, run_cube + more +
                            Words{"--frames", "4", "--pages", name, "--save", name + ".sna", "--report",
                                  name + ".json"});
        return json::parse(contents_of(folder / (name + ".json")));
    };
    const json plain = run("plain", {});
    json watched = run("watched", {"--wave", "a.fst", "--profile", "p.json", "--why", "128,128"});
    CHECK(watched["why"]["frame"] == 3);
    CHECK(watched["why"]["triangle"].is_number());
    watched.erase("why");
    CHECK(watched == plain);
    CHECK((contents_of(folder / "watched.sna") == contents_of(folder / "plain.sna")));
    CHECK((contents_of(folder / "watched/0003.bin") == contents_of(folder / "plain/0003.bin")));

    std::int64_t total = 0;
    const json profile = json::parse(contents_of(folder / "p.json"));
    for (const json& weight : profile["profiles"][0]["weights"]) total += weight.get<int>();
    CHECK(total == plain["simulated_us"]);
}

}  // namespace
}  // namespace tribeam::test
