// What a core drives, how it is brought to a state, and when it is built.

#include "cores/cores.hpp"

namespace tribeam::test {
namespace {

Words our_rtl() {
    Words files{project_file("rtl/cpc_pkg.sv")};
    for (const auto& entry : std::filesystem::directory_iterator{project_file("rtl")}) {
        if (entry.path().extension() == ".sv") files.push_back(entry.path());
    }
    return files;
}

TEST_CASE("Our own RTL, brought as a whole video core, shows no difference") {
    const ScratchFolder folder;
    succeed(folder, Words{"core", "init", "--top", "video_core"} + our_rtl());
    // On type 1, its HSYNC pin lacks the gap between two pulses that its Gate Array is told of.
    for (const std::string type : {"0", "2", "3", "4"}) {
        const Outcome outcome =
            succeed(folder, Words{"regress", "--suite", random_suite(folder, 4), "--crtc", type} + with_core);
        CHECK_THAT(outcome.out, Catch::Matches(R"([^]*All rules +(9\d|1\d\d) +0 [^]*)"));
    }
    succeed(folder, run_of("mode_split") + with_core + Words{"--crtc", "1", "--screenshot", "core.png"});
    succeed(folder, run_of("mode_split") + Words{"--crtc", "1", "--screenshot", "ours.png"});
    CHECK(read_png(folder / "core.png") == read_png(folder / "ours.png"));
}

TEST_CASE("The picture comes from the core") {
    const CoreFolder folder{"gate_array"};
    folder.change("user_gate_array.sv", "{level(red, red_oe_n),", "{2'd0,");
    const Words run = run_of("raster_bars") + Words{"--screenshot"};
    succeed(folder, run + Words{"ours.png"});
    CHECK(tribeam_in(folder, run + Words{"core.png", "--keep-going"} + with_core).status == 1);
    Image without_red = read_png(folder / "ours.png");
    for (std::uint32_t& pixel : without_red.pixels) pixel &= 0x00ffff;
    CHECK(without_red != read_png(folder / "ours.png"));
    CHECK(without_red == read_png(folder / "core.png"));
}

// The bytes of RAM that a program has changed to 1, after a field.
int marks_after_a_field(const CoreFolder& folder, std::string_view program) {
    const Words run{"run", folder.write("p.bin", program), "--load", "0x8000", "--headless", "--fields", "1"};
    tribeam_in(folder, run + with_core + Words{"--keep-going", "--save", "end.sna"});
    constexpr std::size_t snapshot_header = 256;
    return static_cast<int>(
        std::ranges::count(contents_of(folder / "end.sna").substr(snapshot_header + 0x4000, 0x4000), 1));
}

TEST_CASE("The Z80 waits for the core's READY") {
    // ld hl,&4000; loop: inc (hl); inc hl; jr loop
    constexpr std::string_view count_turns{"\x21\x00\x40\x34\x23\x18\xfc", 7};
    const CoreFolder folder{"gate_array"};
    const int with_waits = marks_after_a_field(folder, count_turns);
    folder.change("user_gate_array.sv", ".READY(ready_o)", ".READY()");
    folder.change("user_gate_array.sv", "endmodule", "assign ready_o = 1'b1;\nendmodule");
    // A turn is 29 T-states, which the waits make 8 us.
    CHECK(with_waits == Approx(19'968 / 8.0).epsilon(0.01));
    CHECK(marks_after_a_field(folder, count_turns) == Approx(19'968 * 4 / 29.0).epsilon(0.01));
}

TEST_CASE("The Z80 takes the core's interrupts") {
    // ld hl,&c9fb; ld (&38),hl, for EI and RET; im 1; ei; ld hl,&4000; loop: halt; inc (hl); inc hl; jr loop
    constexpr std::string_view count_interrupts{
        "\x21\xfb\xc9\x22\x38\x00\xed\x56\xfb\x21\x00\x40\x76\x34\x23\x18\xfb", 17};
    const CoreFolder folder{"gate_array"};
    CHECK(marks_after_a_field(folder, count_interrupts) == 6);
    folder.change("user_gate_array.sv", ".INT_N(int_no)", ".INT_N()");
    folder.change("user_gate_array.sv", "endmodule", "assign int_no = 1'b1;\nendmodule");
    CHECK(marks_after_a_field(folder, count_interrupts) == 0);
}

TEST_CASE("A core waits, and says so, while no writes can give a snapshot's state") {
    const CoreFolder folder{"vhdl_crtc"};
    // ld bc,&bc04; out (c),c; inc b; ld a,20; out (c),a; jr $: C4 has passed that, and must wrap.
    const std::string program = folder.write("p.bin", "\x01\x04\xbc\xed\x49\x04\x3e\x14\xed\x79\x18\xfe");
    succeed(folder, {"run", program, "--load", "0x8000", "--crtc", "0", "--headless", "--fields", "1",
                     "--save", "s.sna"});
    const Outcome outcome =
        succeed(folder, Words{"run", "s.sna", "--headless", "--fields", "6", "--keep-going"} + with_core);
    CHECK_THAT(outcome.err,
               Catch::Matches(
                   R"([^]*your core joins in after \d+ us[^]* [3-8]\d\.\d% of the run was compared[^]*)"));
}

TEST_CASE("A core is built again only when one of its files changes, an included one too") {
    const CoreFolder folder{"crtc"};
    folder.change("user_crtc.sv", "module user_crtc", "`include \"pins.vh\"\nmodule user_crtc");
    folder.change("user_crtc.sv", ".RS(rs_i)", ".RS(`SELECT)");
    static_cast<void>(folder.write("pins.vh", "`define SELECT rs_i\n"));
    const Words run = Words{TRIBEAM_PROGRAM} + run_of("raster_bars", 1) + with_core;
    const Words without_tools = Words{"/usr/bin/env", "PATH=/usr/bin/none"} + run;
    CHECK(Process(run, folder.path()).wait().status == 0);
    folder.append("core.toml", "# only a comment\n");
    CHECK(Process(without_tools, folder.path()).wait().status == 0);

    static_cast<void>(folder.write("pins.vh", "`define SELECT !rs_i\n"));
    const Outcome lacking = Process{without_tools, folder.path()}.wait();
    CHECK(lacking.status == 2);
    CHECK_THAT(lacking.err, Contains("needs verilator, which is not installed"));
    CHECK(Process(run, folder.path()).wait().status == 1);
}

TEST_CASE("A program that was built with CRTC_RTL uses that core unless it is given another") {
    const CoreFolder folder{"crtc"};
    std::filesystem::create_directories(folder / "build/share/tribeam");
    std::filesystem::copy(TRIBEAM_PROGRAM, folder / "build/tribeam");
    static_cast<void>(
        folder.write("build/share/tribeam/usual_core.toml",
                     "socket = 'crtc'\nfiles = ['../../../user_crtc.sv', '../../../um6845r.v']\n"));
    folder.change("um6845r.v", "column == h_displayed", "column == h_total");
    const Words run = Words{folder / "build/tribeam"} + run_of("raster_bars", 1) + Words{"--crtc", "1"};
    CHECK(Process(run, folder.path()).wait().status == 1);
    CHECK(Process(run + Words{"--engine", "model"}, folder.path()).wait().status == 0);
    CHECK(Process(run + Words{"--core", project_file("examples/crtc/core.toml")}, folder.path())
              .wait()
              .status == 0);
    const Words regress{folder / "build/tribeam", "regress", "--suite", random_suite(folder, 1)};
    CHECK_THAT(Process(regress, folder.path()).wait().err, Contains("--crtc: say which type"));
}

}  // namespace
}  // namespace tribeam::test
