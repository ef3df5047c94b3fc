// Going back, or on from a snapshot, in the middle of a load or a tune.

#include "media/tape/tape_file.hpp"
#include "session/media.hpp"

namespace tribeam::test {
namespace {

// With any mismatch or warning as a failure.
struct Rewinder {
    explicit Rewinder(const MachineState& start)
        : machine{start, {.warn = [](const std::string& warning) { FAIL_CHECK(warning); }}} {}

    // Returns how many of the fields ended in a load.
    int check_each_step_back(int fields) {
        std::vector<MachineState> past;
        int loading = 0;
        for (int field = 0; field < fields; ++field) {
            debugger.step(Debugger::Step::field);
            past.push_back(machine.state());
            if (machine.is_loading()) ++loading;
        }
        for (int field = fields - 1; field > 0; --field) {
            debugger.step_back();
            REQUIRE(first_difference(machine.state(), past[field - 1]).empty());
        }
        for (int field = 1; field < fields; ++field) debugger.step(Debugger::Step::field);
        CHECK(first_difference(machine.state(), past.back()).empty());
        return loading;
    }

    Machine machine;
    SymbolTable symbols{{}};
    FrameRecorder recorder{machine, {}};
    Debugger debugger{machine, {symbols, recorder}};
};

MachineState loading_the_cube(const ScratchFolder& folder) {
    succeed(folder, {"export", cube, "-o", "a.dsk"});
    return load_input(options_for(folder / "a.dsk").input).machine;
}

TEST_CASE("A snapshot from any moment of a disc read goes on as the unbroken run, with no disc file") {
    const ScratchFolder folder;
    Machine unbroken{loading_the_cube(folder), {.engine = Engine::model}};
    std::filesystem::remove(folder / "a.dsk");
    std::vector<std::pair<Bytes, std::int64_t>> snapshots;
    int in_a_data_field = 0;
    for (Microseconds time{}; time < std::chrono::seconds{2};) {
        unbroken.run_until(time += Microseconds{123'457});
        snapshots.emplace_back(encode_snapshot(unbroken.state(), SnapshotVersion::v3), unbroken.fields());
        if (unbroken.discs().state().fdc.stage == FdcState::Stage::data) ++in_a_data_field;
    }
    CHECK(in_a_data_field >= 3);
    constexpr int last_field = 120;
    while (unbroken.fields() < last_field) unbroken.run_field();
    for (const auto& [file, field] : snapshots) {
        const MachineState start =
            decode_snapshot("", file, std::nullopt, [](const std::string&) { FAIL(); });
        const MachineState end = after_fields(start, last_field - field, {.engine = Engine::model});
        CHECK(first_difference(end, unbroken.state()).empty());
    }
}

TEST_CASE("Stepping back through a disc read gives each earlier field again") {
    const ScratchFolder folder;
    CHECK(Rewinder{loading_the_cube(folder)}.check_each_step_back(45) > 20);
}

TEST_CASE("Stepping back through a tape and a tune gives each earlier field again") {
    Code code;
    for (const auto& [index, value] : {std::pair{0, 77}, {6, 3}, {7, 0x36}, {8, 16}, {11, 200}, {13, 10}})
        code.sound(index, value);
    // With the motor on, it copies port B to the screen.
    const int loop = code.out(0xf600, 0x10).with_word(0x21, 0xc000).here();
    code.in(0xf500).bytes({0x77, 0x2c}).jp(loop);
    MachineState start = running(code);
    const std::string_view tone{"ZXTape!\x1a\x01\x14\x12\x78\x08\x00\x10", 15};
    start.tape.tape = decode_tape("a.cdt", {tone.begin(), tone.end()}, [](const std::string&) {});
    Rewinder rewinder{start};
    CHECK(rewinder.check_each_step_back(20) == 20);
    CHECK(rewinder.machine.state().psg != after_fields(start, 19, {}).psg);
}

TEST_CASE("A disc beside a snapshot warns if it puts a changed one out, or if the CPC has no interface") {
    const ScratchFolder folder;
    const auto disc = put_disc(folder, "a.dsk", {marking_program("A.BIN", 1)});
    MachineState machine = ending_of(folder, {"run", disc}).machine;
    const auto said_with = [&](const MachineState& saved) {
        write_file(folder / "a.sna", encode_snapshot(saved, SnapshotVersion::v3, {}));
        return ending_of(folder, {"run", "a.sna", "--disc", disc}).said;
    };
    CHECK_THAT(said_with(machine), !Catch::Contains("warning"));
    machine.discs.drives[0].is_written = true;
    CHECK_THAT(said_with(machine), Catch::Contains("wrote to drive A"));
    machine.has_disc_interface = false;
    CHECK_THAT(said_with(machine), Catch::Contains("without a disc interface"));
}

TEST_CASE("A damaged ROM in the folder stops only what boots from it") {
    const ScratchFolder folder;
    write_file(folder / "cpc6128.rom", Bytes(100));
    write_file(folder / "a.bin", marking_program("A.BIN", 7).contents);
    const Ending ending = ending_of(folder, {"run", "a.bin", "--roms", "."});
    CHECK(ending.mark() == 7);
    CHECK_THAT(ending.said, Catch::Contains("cpc6128.rom: 100 bytes"));
    CHECK(tribeam_in(folder, {"basic", "--roms", ".", "--headless", "--fields", "1"}).status == 2);
}

}  // namespace
}  // namespace tribeam::test
