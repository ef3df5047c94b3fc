// Scripts on the whole machine. None of it needs Amstrad's ROMs.

#include <nlohmann/json.hpp>

#include "session/media.hpp"

namespace tribeam::test {
namespace {

constexpr std::uint32_t black = 0x000000, red = 0xff0000, white = 0xffffff;

Code& border(Code& code, int firmware_colour) {
    return code.out(0x7f00, 0x10).out(0x7f00, 0x40 | hardware_colour_of(firmware_colour));
}

// Adds 1 to the byte at that address.
Code& count_at(Code& code, int address) {
    return code.load(address).bytes({0x3c}).store(address);
}

class Stage {
public:
    Stage() { write_rom("count.rom", 0x9000); }

    // Each time that it boots, it counts at that address.
    void write_rom(const std::string& name, int address) const {
        Code code;
        Bytes rom = count_at(code, address).halt().assembled();
        rom.resize(block_size);
        write_file(folder / name, rom);
    }

    [[nodiscard]] Words command(const std::string& script, Code code) const {
        write_file(folder / "a.bin", code.halt().assembled());
        write_file(folder / "a.csl", script);
        return {"run", "a.bin", "--load", "0x8000", "--headless", "--script", "a.csl", "--report", "r.json"};
    }

    void play(const std::string& script, const Code& code = {}, const Words& more = {}) const {
        succeed(folder, command(script, code) + more);
    }

    [[nodiscard]] std::string refusal(const std::string& script, const Code& code = {},
                                      const Words& more = {}) const {
        const Outcome outcome = tribeam_in(folder, command(script, code) + Words{"--engine", "model"} + more);
        CHECK(outcome.status == 2);
        CHECK(std::ranges::count(outcome.err, '\n') == 1);
        return outcome.err;
    }

    [[nodiscard]] nlohmann::json report() const {
        return nlohmann::json::parse(contents_of(folder / "r.json"));
    }
    [[nodiscard]] int time_of_last_step() const { return report()["script"]["steps"].back()["us"]; }
    [[nodiscard]] MachineState saved(const std::string& name) const {
        return saved_machine(folder / (name + ".sna"));
    }
    [[nodiscard]] std::uint32_t left_edge(const std::string& name, int y = 0) const {
        const Image image = read_png(folder / name);
        return image.pixels.at(y * image.width);
    }

    ScratchFolder folder;
};

TEST_CASE("A headless run ends with the field in which its script does") {
    const Stage stage;
    const auto [us, fields] = GENERATE(table<int, int>({{0, 1}, {39936, 2}, {39937, 3}}));
    stage.play(fmt::format("wait {}", us));
    CHECK(stage.report()["fields"] == fields);
    CHECK(stage.report()["script"]["finished"] == true);
}

TEST_CASE("An SSM code saves the tube's picture at that moment, named by the CRTC and the code") {
    const Stage stage;
    Code code;
    border(code, 6).wait(19968 - 18);
    border(code, 26).wait(10'000).bytes({0xed, 0xe3, 0xed, 0x02});
    border(code, 0).bytes({0xed, 0x01, 0x00, 0xed, 0x02}).bytes({0x00, 0xed, 0x00, 0xed, 0x00});
    stage.play("crtc_select 2\nscreenshot_dir 'C:\\out\\{}'\nwait 50000", code,
               {"--engine", GENERATE("cosim", "model")});
    CHECK(stage.report()["script"]["files"] == nlohmann::json::array({"out/{}/TRIBEAM_2_02E3.png"}));
    CHECK(stage.left_edge("out/{}/TRIBEAM_2_02E3.png") == white);
    CHECK(stage.left_edge("out/{}/TRIBEAM_2_02E3.png", 543) == red);
}

TEST_CASE("ED FE and ED FF save only the files that the script has named") {
    const Stage stage;
    Code code;
    code.bytes({0xed, 0xfe, 0xed, 0xff}).wait(1000).bytes({0xed, 0xfe, 0xed, 0xff});
    const int after = code.here();
    stage.play("wait 500\nscreenshot_name 'p'\nsnapshot_name 's'\nwait 1000", code.wait(100));
    CHECK(stage.report()["script"]["files"] == nlohmann::json::array({"p.png", "s.sna"}));
    CHECK(stage.saved("s").cpu.pc == after);
}

TEST_CASE("screenshot takes the tube as it is, and with vsync a whole field") {
    const Stage stage;
    Code code;
    stage.play("wait 10000\nscreenshot\nscreenshot vsync", border(code, 6));
    CHECK(stage.left_edge("screenshot_0001.png", 543) == black);
    CHECK(stage.left_edge("screenshot_0002.png", 543) == red);
}

TEST_CASE("A wait after an event counts from the event") {
    const Stage stage;
    Code code;
    code.wait(996).bytes({0xed, 0x00, 0xed, 0x00});
    for (int turn = 0; turn < 2; ++turn) code.out(0xfa7e, 1).wait(1000 - 27).out(0xfa7e, 0).out(0xfa7e, 0);
    // The debugger, which --why needs, runs the machine as a window does.
    const Words more = GENERATE(Words{}, Words{"--why", "1,1"});
    const auto [wait, us] =
        GENERATE(table<std::string, int>({{"wait_ssm0000", 1000},
                                          {"wait_driveonoff", 1990},
                                          {"wait_driveonoff 2", 2990},
                                          {"wait_vsyncoffon", time_of(240, 0)},
                                          {"wait_vsyncoffon\nwait_vsyncoffon", time_of(240, 0) + 19968}}));
    stage.play(wait + "\nwait 20000\nwait 0", code, more);
    CHECK(stage.time_of_last_step() - 20000 == Approx(us).margin(1));
}

TEST_CASE("A wait that never ends gives up") {
    CHECK_THAT(Stage{}.refusal("wait_vsyncoffon", Code{}.crtc(7, 127).bytes({0xed, 0xb0, 0x18, 0xfc})),
               Catch::Contains("a.csl:1: wait_vsyncoffon: it has not come"));
}

TEST_CASE("The program sees a key for as long as key_delay says") {
    const Stage stage;
    Code code;
    code.out(0xf400, 14).out(0xf600, 0xc0).out(0xf600, 0).out(0xf700, 0x92).out(0xf600, 0x45);
    for (int n = 0; n < 5; ++n) code.wait(1000 - 11).in(0xf400).store(0x9000 + n);
    stage.play("wait 1500\nkey_delay 2000 1000 1000\nkey_output ' n'\nsnapshot", code,
               GENERATE(Words{}, Words{"--why", "1,1"}));
    const Bytes ram = stage.saved("snapshot_0001").memory.ram;
    CHECK(Bytes{&ram[0x9000], &ram[0x9005]} == Bytes{0xff, 0x7f, 0x7f, 0xff, 0xbf});
}

TEST_CASE("A soft reset keeps the RAM, a hard one clears it, and both keep the disc") {
    const Stage stage;
    put_disc(stage.folder, "b.dsk", {marking_program("B.BIN", 2)});
    stage.play(
        "rom_config L 0 'count.rom'\ndisk_insert B 'b.dsk'\nreset\nwait 100\nreset soft\nwait 100\nsnapshot\n"
        "reset hard\nwait 100\nsnapshot");
    CHECK(stage.saved("snapshot_0001").memory.ram[0x9000] == 2);
    CHECK(stage.saved("snapshot_0002").memory.ram[0x9000] == 1);
    CHECK(files_of(stage.saved("snapshot_0002").discs.drives[1].disc.value()).at(0).name == "B.BIN");
}

TEST_CASE("Another model boots its own ROM, with its own RAM unless an expansion is chosen") {
    const Stage stage;
    stage.write_rom("cpc464.rom", 0x9001);
    Bytes rom = read_file(stage.folder / "cpc464.rom", block_size);
    rom.resize(2 * block_size);
    write_file(stage.folder / "cpc464.rom", rom);
    stage.play("wait 100\ncpc_model 0\nwait 100\nsnapshot\nmemory_exp 4\nsnapshot", {}, {"--roms", "."});
    const MachineState machine = stage.saved("snapshot_0001");
    CHECK(machine.model == CpcModel::cpc464);
    CHECK_FALSE(machine.has_disc_interface);
    CHECK(machine.memory.ram.size() == 64 * 1024);
    CHECK(machine.memory.ram[0x9001] == 1);
    CHECK(stage.saved("snapshot_0002").memory.ram.size() == 576 * 1024);
}

TEST_CASE("A program runs on through a change of CRTC") {
    const Stage stage;
    Code code;
    stage.play("wait 5000\ncrtc_select 0\nwait 5000\nsnapshot",
               count_at(code.crtc(1, 20).wait(7000), 0x9000));
    const MachineState machine = stage.saved("snapshot_0001");
    CHECK(machine.video.crtc.type == CrtcType::hd6845s);
    CHECK(machine.video.crtc.r[1] == 20);
    CHECK(machine.memory.ram[0x9000] == 1);
}

TEST_CASE("A script goes back to its own snapshot, in any version") {
    const Stage stage;
    const int version = GENERATE(1, 2, 3);
    Code code;
    stage.play(
        fmt::format(
            "snapshot_version {}\nsnapshot_dir 'x-'\nsnapshot_name 's'\nwait 100\nsnapshot\nwait 30000\n"
            "snapshot_load 'S.SNA'\nsnapshot_name 't'\nsnapshot",
            version),
        count_at(code.wait(1000), 0x9000), {"--save", "end.sna"});
    CHECK(contents_of(stage.folder / "x-s.sna").at(0x10) == version);
    CHECK(stage.saved("x-t").memory.ram[0x9000] == 0);
    CHECK(stage.saved("end").memory.ram[0x9000] == 1);
}

TEST_CASE("The tape moves only while PLAY is down") {
    const Stage stage;
    using namespace std::string_view_literals;
    write_file(stage.folder / "t.cdt", "ZXTape!\x1a\x01\x14\x12\x00\x08\x00\x10"sv);
    stage.play(
        "wait 100\ntape_insert 't.cdt'\nwait 1000\ntape_stop\nwait 5000\ntape_play\nwait 2000\nsnapshot\n"
        "tape_rewind\nsnapshot",
        Code{}.out(0xf600, 0x10));
    CHECK(stage.saved("snapshot_0001").tape.position == Microseconds{3000});
    CHECK(stage.saved("snapshot_0002").tape.position == Microseconds{0});
}

TEST_CASE("The report, the sound and the waveform go on across a reset") {
    const Stage stage;
    stage.play(
        "wait 30000\nreset\nwait 100", {},
        {"--rom", "count.rom", "--audio", "a.wav", "--wave", "a.vcd", "--from", "1:170", "--to", "1:180"});
    const int us = stage.report()["simulated_us"];
    CHECK(us == 30000 + 19968);
    CHECK(stage.report()["unlocked_fields"] == 0);
    CHECK(contents_of(stage.folder / "a.wav").size() / 4.0 == Approx(us * 48000e-6).margin(20));
    // The RTL's signals are as busy as in a run with no reset.
    stage.play("wait 40000", {}, {"--wave", "b.vcd", "--from", "1:170", "--to", "1:180"});
    CHECK(file_size(stage.folder / "a.vcd") == Approx(file_size(stage.folder / "b.vcd")).epsilon(0.2));
}

TEST_CASE("A mismatch ends a script, and a reset does not hide it") {
    const Stage stage;
    const Words command =
        stage.command("wait 10000\nreset\nwait 100\nscreenshot", Code{}.ld_a(0x0f).store(0xc000));
    const Outcome outcome =
        Process{Words{TRIBEAM_FAULTY_PROGRAM} + command + Words{"--rom", "count.rom"}, stage.folder.path()}
            .wait();
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.err, Catch::Contains("lockstep mismatch"));
    CHECK(stage.report()["script"]["finished"] == false);
    CHECK(stage.report()["script"]["files"].empty());
}

TEST_CASE("What would fail later is refused before the run") {
    const Stage stage;
    write_file(stage.folder / "bad.dsk", "no disc");
    write_file(stage.folder / "in.sna", encode_snapshot(running({}), SnapshotVersion::v3));
    const auto [script, cause] = GENERATE(table<std::string, std::string>({
        {"wait 1\ndisk_insert 'bad.dsk'", "a.csl:3: disk_insert: bad.dsk"},
        {"reset\nwait 1", "a.csl:3: wait: booting needs the CPC's ROMs"},
        {"snapshot_load 'in.sna'\nsnapshot_name 'sub/../in'\nwait 1", "would replace an input"},
        {"screenshot_name 'end'\nscreenshot", "two outputs have this name"},
    }));
    CHECK_THAT(stage.refusal("screenshot\n" + script, {}, {"--screenshot", "end.png"}),
               Catch::Contains(cause));
    CHECK_FALSE(exists(stage.folder / "screenshot_0001.png"));
}

TEST_CASE("Neither an SSM code nor another output replaces a script's input") {
    const Stage stage;
    write_file(stage.folder / "TRIBEAM_1_0101.png", "a");
    CHECK_THAT(stage.refusal("key_from_file 'TRIBEAM_1_0101.png'", Code{}.bytes({0xed, 1, 0xed, 1})),
               Catch::Contains("would replace an input"));
    CHECK(contents_of(stage.folder / "TRIBEAM_1_0101.png") == "a");
    CHECK_THAT(stage.refusal("wait 1", {}, {"--report", "a.csl"}), Catch::Contains("would replace an input"));
}

TEST_CASE("In a window the machine runs on after its script, also instruction by instruction") {
    const Stage stage;
    write_file(stage.folder / "a.csl", "rom_config L 0 'count.rom'\nwait 10\nreset soft\nwait 10");
    RunOptions options;
    options.script = stage.folder / "a.csl";
    options.input.rom_folder = stage.folder / "no roms";
    Typist idle{""};
    Session session{options, &idle};
    for (int step = 0; step < 6; ++step) session.debugger().step(Debugger::Step::instruction);
    CHECK(session.machine().memory().peek(0x9000) == 1);
    for (int field = 0; field < 3; ++field) session.run_field();
    CHECK(session.machine().memory().peek(0x9000) == 2);
    CHECK_FALSE(session.is_at_end());
    CHECK_THROWS_WITH(session.debugger().step_back(), Catch::Contains("script"));
}

}  // namespace
}  // namespace tribeam::test
