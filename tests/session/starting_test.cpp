// What `run` does with a disc, a tape or a zip file, and where it looks for ROMs.

#include <nlohmann/json.hpp>

#include "session/disc_program.hpp"
#include "session/media.hpp"

namespace tribeam::test {
namespace {

using Catch::Contains;

DiscFile basic_program(const std::string& name) {
    return {name, with_amsdos_header(name, {.type = 0, .load = 0x170}, Bytes{6, 0, 10, 0, 0x98, 0, 0, 0})};
}

std::string command_for(const std::vector<DiscFile>& files, const std::string& title = "a.dsk") {
    return program_on(disc_with(title, files), title).command();
}

std::string refused(const ScratchFolder& folder, const Words& command) {
    const Outcome outcome = tribeam_in(folder, command + Words{"--headless", "--fields", "5"});
    CHECK(outcome.status == 2);
    return outcome.err;
}

// A lower ROM that leaves a mark, with a BASIC that is never called.
void put_roms(const std::filesystem::path& folder, const std::string& name, int mark) {
    Bytes rom = Code{}.ld_a(mark).store(mark_address).halt().assembled();
    rom.resize(2 * block_size);
    make_folder(folder);
    write_file(folder / name, rom);
    write_file(folder / "amsdos.rom", Bytes(block_size));
}

TEST_CASE("A disc's program is the one that a user would pick") {
    const DiscFile game = marking_program("GAME.BIN", 1);
    const DiscFile editor = marking_program("EDITOR.BIN", 2);
    CHECK(command_for({game, basic_program("MENU.BAS"), basic_program("DISC.BAS")}) == "RUN\"DISC.BAS");
    CHECK(command_for({game, marking_program("DISK", 3)}) == "RUN\"DISK");
    CHECK(command_for({binary_file("LEVEL1.BIN", noise(9)), {"READ.ME", {'H', 'i'}}, game}) ==
          "RUN\"GAME.BIN");
    CHECK(command_for({game, basic_program("GAME.BAS")}) == "RUN\"GAME.BAS");
    CHECK(command_for({game, editor, {"GO", {'1', '0', ' ', 'E', 'N', 'D'}}}) == "RUN\"GO");
    CHECK(command_for({editor, game}, "Game Over (UK) (1987).dsk") == "RUN\"GAME.BIN");
    CHECK(command_for({editor, game}) == "CAT");
    CHECK(command_for({}) == "CAT");
}

TEST_CASE("A system disc with no program starts with |CPM, and so does one whose name says so") {
    Disc disc = disc_with("", {marking_program("GAME.BIN", 1)});
    disc.track_to_change(0).sectors.emplace_back() = {.id = {0, 0, 0x41, 2}, .data = noise(512)};
    CHECK(program_on(disc, "a.dsk").command() == "RUN\"GAME.BIN");
    CHECK(program_on(disc, "Game (CPM).dsk").command() == "|CPM");
    disc.track_to_change(0).sectors.front().id.r = 0x42;
    CHECK(program_on(disc, "a.dsk").command() == "|CPM");
}

TEST_CASE("With no ROM a disc's binary starts, tribeam says which, and the file stays as it was") {
    const ScratchFolder folder;
    const std::string before = contents_of(put_disc(folder, "a.dsk", {marking_program("GAME.BIN", 42)}));
    for (const Words& command : {Words{"run", "a.dsk"}, {"run", "--disc", "a.dsk"}}) {
        const Ending ending = ending_of(folder, command);
        CHECK(ending.mark() == 42);
        CHECK_THAT(ending.said, Contains("starting GAME.BIN without ROMs"));
    }
    CHECK_THAT(refused(folder, {"run", "a.dsk", "--save-disc", "a.dsk"}), Contains("a.dsk"));
    CHECK((contents_of(folder / "a.dsk") == before));
}

TEST_CASE("What needs the ROMs ends with a line that says where to put them") {
    const ScratchFolder folder;
    const auto advice = Contains("put cpc6128.rom and amsdos.rom in " + (folder / "tribeam/roms").string());
    const Bytes prints = Code{}.with_word(0xcd, 0xbb5a).assembled();
    put_disc(folder, "calls.dsk",
             {{"A.BIN", with_amsdos_header("A.BIN", {.load = 0x8000, .entry = 0x8000}, prints)}});
    put_disc(folder, "basic.dsk", {basic_program("A.BAS")});
    put_disc(folder, "two.dsk", {marking_program("ONE.BIN", 1), marking_program("OTHER.BIN", 2)});
    std::ignore = folder.write("a.cdt", std::string_view{"ZXTape!\x1a\x01\x14\x12\x00\x08\x10\x00", 15});
    CHECK_THAT(refused(folder, {"run", "calls.dsk"}), advice && Contains("calls the firmware at &BB5A"));
    CHECK_THAT(refused(folder, {"run", "basic.dsk"}), advice && Contains("A.BAS is in BASIC"));
    CHECK_THAT(refused(folder, {"run", "two.dsk"}), advice && Contains("ONE.BIN, OTHER.BIN"));
    CHECK_THAT(refused(folder, {"run", "a.cdt"}), Contains("a tape needs the CPC's ROMs"));
    CHECK_THAT(refused(folder, {"basic"}), advice);
    CHECK_THAT(refused(folder, {"basic", "--cpc", "464"}), Contains("put cpc464.rom in"));
}

TEST_CASE("ROMs come from --rom, then --roms, then TRIBEAM_ROMS, then the XDG data folder") {
    const ScratchFolder folder;
    put_roms(folder / "tribeam/roms", "cpc6128.rom", 1);
    put_roms(folder / "variable", "cpc6128.rom", 2);
    put_roms(folder / "option", "CPC6128.ROM", 3);
    put_roms(folder.path(), "one.rom", 4);
    const auto mark_with = [&](const Words& environment, const Words& options) {
        const Words command{TRIBEAM_PROGRAM, "basic", "--headless", "--fields", "1", "--save", "end.sna"};
        REQUIRE(Process{command + options, folder.path(), environment}.wait().status == 0);
        return saved_machine(folder / "end.sna").memory.ram[mark_address];
    };
    const Words variable{"TRIBEAM_ROMS=variable"};
    CHECK(mark_with({}, {}) == 1);
    CHECK(mark_with(variable, {}) == 2);
    CHECK(mark_with(variable, {"--roms", "option"}) == 3);
    CHECK(mark_with(variable, {"--roms", "option", "--rom", "one.rom"}) == 4);
}

TEST_CASE("The CPC's model chooses the ROMs, the disc drive and, unless --ram does, the RAM") {
    const auto [cpc, mark, ram_kb, has_drive] = GENERATE(table<std::string, int, std::size_t, bool>(
        {{"464", 1, 64, false}, {"664", 2, 64, true}, {"6128", 3, 128, true}}));
    const ScratchFolder folder;
    put_roms(folder / "roms", "cpc" + cpc + ".rom", mark);
    const Words basic{"basic", "--cpc", cpc, "--roms", "roms"};
    const Ending ending = ending_of(folder, basic);
    CHECK(ending.mark() == mark);
    CHECK(ending.machine.memory.ram.size() == ram_kb * 1024);
    CHECK(ending.machine.has_disc_interface == has_drive);
    CHECK(ending_of(folder, basic + Words{"--ram", "576"}).machine.memory.ram.size() == 576 * 1024);
    CHECK_THAT(refused(folder, basic + Words{"--files", "."}), Contains("BASIC needs a real disc"));
}

TEST_CASE("A snapshot's LOWR and RMxx chunks are its ROMs, and stay with it") {
    Bytes upper(block_size, 42);
    Bytes lower = Code{}.out(0xdf00, 5).load(0xc000).store(mark_address).halt().assembled();
    lower.resize(block_size);
    Bytes file = encode_snapshot(power_on_machine(CrtcType::um6845r, 64), SnapshotVersion::v3);
    for (const auto& [name, rom] : {std::pair{"LOWR", &lower}, {"RM05", &upper}}) {
        file.insert(file.end(), name, name + 4);
        file.insert(file.end(), {0x00, 0x40, 0, 0});
        file.insert(file.end(), rom->begin(), rom->end());
    }
    const ScratchFolder folder;
    write_file(folder / "a.sna", file);
    CHECK(ending_of(folder, {"run", "a.sna"}).mark() == 42);
    CHECK((roms_in_snapshot("", read_file(folder / "end.sna", 1 << 20)) == Roms{lower, {{5, upper}}}));
}

TEST_CASE("From a zip file the first disc by name starts, and another can be named") {
    const ScratchFolder folder;
    put_disc(folder, "Game Disc 10.DSK", {marking_program("A.BIN", 10)});
    put_disc(folder, "Game Disc 9.dsk", {marking_program("A.BIN", 9)});
    std::ignore = folder.write("Game.nfo", "Released in 1987");
    zip_up(folder, "game.zip", {"Game.nfo", "Game Disc 10.DSK", "Game Disc 9.dsk"});
    const Ending first = ending_of(folder, {"run", "game.zip"});
    CHECK(first.mark() == 9);
    CHECK_THAT(first.said, Contains("'game.zip/Game Disc 10.DSK'"));
    CHECK(ending_of(folder, {"run", "game.zip/Game Disc 10.DSK"}).mark() == 10);

    zip_up(folder, "other.zip", {folder.write("game.raw", "x").filename()});
    CHECK_THAT(refused(folder, {"run", "other.zip"}), Contains("no disc, tape or snapshot, only game.raw"));
    CHECK_THAT(refused(folder, {"run", "game.zip/absent.dsk"}), Contains("absent.dsk"));
    const std::string cut = folder.write("cut.zip", contents_of(folder / "game.zip").substr(0, 500));
    CHECK_THAT(refused(folder, {"run", cut}), Contains("cut.zip"));
}

TEST_CASE("Without the players' symbols, a frame starts at each field whose start address is new") {
    Code code;
    code.ld_a(1).store(0x4000).ld_a(2).store(0xc000);
    // In the middle of fields 0, 3 and 4; the last writes the address that is there.
    code.wait(10'000).crtc(12, 0x10).wait(3 * 19'968).crtc(12, 0x30).wait(19'968).crtc(12, 0x30).halt();
    const ScratchFolder folder;
    write_file(folder / "a.bin", code.assembled());
    const Outcome outcome = succeed(folder, {"run", "a.bin", "--load", "0x8000", "--headless", "--fields",
                                             "9", "--pages", "p", "--report", "-"});
    const nlohmann::json frames = nlohmann::json::parse(outcome.out)["frames"];
    REQUIRE(frames.size() == 2);
    CHECK(frames[0]["shown_at_field"] == 1);
    CHECK(frames[1]["shown_at_field"] == 4);
    CHECK(contents_of(folder / "p/0000.bin").front() == 1);
    CHECK(contents_of(folder / "p/0001.bin").front() == 2);
}

TEST_CASE("A suite names discs and ROMs from its own folder") {
    const ScratchFolder folder;
    put_roms(folder / "suite/roms", "cpc664.rom", 1);
    put_disc(folder, "suite/a.dsk", {marking_program("A.BIN", 1)});
    const Words regress{
        "regress", "--suite",
        folder.write("suite/a.toml",
                     "[[program]]\nname = 'disc'\ncommand = 'run a.dsk --fields 2'\ncrtc = 1\n"
                     "[[program]]\nname = 'basic'\ncrtc = 1\n"
                     "command = 'basic --cpc 664 --roms roms --disc-b a.dsk --fields 2'\n")};
    succeed(folder, regress);
    std::filesystem::remove_all(folder / "suite/roms");
    CHECK(tribeam_in(folder, regress).status == 1);
    CHECK_THAT(contents_of(folder / "regression/junit.xml"), Contains("put cpc664.rom"));
}

}  // namespace
}  // namespace tribeam::test
