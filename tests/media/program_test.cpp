// Binaries, screens and ROM images.

#include <numeric>

#include "board/small_program.hpp"
#include "media/facts.hpp"
#include "media/load_program.hpp"
#include "media/rom.hpp"
#include "media/snapshot.hpp"
#include "support/test_files.hpp"

using namespace tribeam;
using namespace tribeam::test;
using Catch::Contains;

namespace {

Bytes with_header(const Bytes& data, int load, int entry = 0, int type = 2) {
    Bytes header(128);
    const auto put = [&](int offset, std::size_t word) {
        header[offset] = word;
        header[offset + 1] = word >> 8;
    };
    std::ranges::copy(std::string_view{"GAME    BIN"}, header.begin() + 1);
    header[18] = type;
    put(21, load);
    put(24, data.size());
    put(26, entry);
    put(64, data.size());
    put(67, std::accumulate(header.begin(), header.begin() + 67, 0));
    return header + data;
}

struct Folder : ScratchFolder {
    [[nodiscard]] std::filesystem::path put(std::string_view name, const Bytes& bytes) const {
        write_file(*this / name, bytes);
        return *this / name;
    }

    [[nodiscard]] MachineState load(std::string_view name, const Bytes& bytes,
                                    const ProgramOptions& options = {}, const Warn& warn = no_warning) const {
        REQUIRE((is_media_file(put(name, bytes)) || options.load));
        return load_program(read_media_file(*this / name), options, warn);
    }
};

Bytes ram_at(const MachineState& state, int address, int count) {
    return {state.memory.ram.begin() + address, state.memory.ram.begin() + address + count};
}

}  // namespace

TEST_CASE("An AMSDOS header gives the load and entry addresses and the length, whatever the file's name") {
    const Folder folder;
    const Bytes file = with_header({1, 2, 3}, 0x4000, 0x4001) + Bytes(125, 0x1a);
    const MachineState state = folder.load(GENERATE("game.bin", "GAME", "game.go1"), file);
    CHECK(ram_at(state, 0x4000, 4) == Bytes{1, 2, 3, 0});
    CHECK(state.cpu.pc == 0x4001);

    const MachineState moved = folder.load("game.bin", file, {.load = 0x9000});
    CHECK(ram_at(moved, 0x9000, 3) == Bytes{1, 2, 3});
    CHECK(moved.cpu.pc == 0x9001);
    CHECK(folder.load("game.bin", file, {.entry = 0x4002}).cpu.pc == 0x4002);
    CHECK(folder.load("game.bin", with_header({1}, 0x4000)).cpu.pc == 0x4000);
}

TEST_CASE("A binary that starts with 128 zeros has no header, and loses no byte") {
    const MachineState state = Folder{}.load("zeros.bin", Bytes(128) + Bytes{0x76}, {.load = 0x8000});
    CHECK(ram_at(state, 0x8000, 129) == Bytes(128) + Bytes{0x76});
}

TEST_CASE("A binary starts with ROMs and interrupts off, IM 1, SP &C000 and the usual screen") {
    const MachineState state = Folder{}.load("a.out", {0x76}, {.load = 0xffff});
    CHECK(state.cpu.pc == 0xffff);
    CHECK((!state.cpu.iff1 && state.cpu.im == 1 && state.cpu.sp == 0xc000));
    CHECK(state.video.gate_array.rmr == 0x0d);
    CHECK(state.memory.ram.size() == 128 * 1024);
}

TEST_CASE("What cannot be run is refused with the cause") {
    const Folder folder;
    Bytes cut = with_header(Bytes(100, 1), 0x4000);
    cut.pop_back();
    MachineState large = running({}, CrtcType::um6845r, 576);
    large.memory.ram.back() = 1;
    CHECK_THROWS_WITH(folder.load("a.bin", {1}), Contains("--load"));
    CHECK_THROWS_WITH(folder.load("a.bin", {}, {.load = 0}), Contains("empty"));
    CHECK_THROWS_WITH(folder.load("a.bin", {1, 2}, {.load = 0xffff}), Contains("past &FFFF"));
    CHECK_THROWS_WITH(folder.load("a.bin", cut), Contains("a.bin, byte 128: cut short"));
    CHECK_THROWS_WITH(folder.load("a.bas", with_header({1}, 0x170, 0, 0)), Contains("BASIC"));
    CHECK_THROWS_WITH(folder.load("a.scr", Bytes(6912, 1)), Contains("6912 bytes"));
    CHECK_THROWS_WITH(folder.load("a.scr", bytes_of("MJH\x10\x10 too short")), Contains("cut short"));
    CHECK_THROWS_WITH(folder.load("a.sna", encode_snapshot(large, SnapshotVersion::v3), {.ram_kb = 128}),
                      Contains("needs 576 KB"));
}

TEST_CASE("Public screens show their known pictures on the monitor") {
    const auto path = shared_file(std::string{"data/files/"} + GENERATE("fruit.scr", "mine.scr"));
    if (!path) return;
    const nlohmann::json palette = facts_of(std::filesystem::path{*path}.replace_extension(".pal"));
    MachineState state = load_program(read_media_file(*path), {}, no_warning);
    CHECK(palette["mode"] == state.video.gate_array.mode);
    CHECK(palette["colours"] == state.video.gate_array.inks);

    // Two pens may share an ink, so give each its own to read the pens off the picture.
    std::map<Rgb, std::uint8_t> pen_of;
    for (std::uint8_t pen = 0; pen < 16; ++pen) {
        state.video.gate_array.inks[pen] = hardware_colour_of(pen);
        pen_of[colour(pen)] = pen;
    }
    Machine machine{state, either_engine()};
    run_fields(machine, 1);
    const Picture picture = machine.monitor().picture();
    Bytes pens;
    for (int y = 0; y < 200; ++y) {
        for (int x = 0; x < 640; x += 4 >> state.video.gate_array.mode) {
            pens.push_back(pen_of.at(picture.at(display_left + x, display_top + y)));
        }
    }
    CHECK(facts_of(*path)["pens_crc32"] == crc_of(pens));
}

TEST_CASE(
    "A screen loads with or without a header, plain or packed, and finds its palette in any letter case") {
    const Bytes screen = Bytes{7, 1} + Bytes(0x3ffe, 9);
    Bytes packed =
        bytes_of("MJH") + Bytes{0x00, 0x01, 7, 1, 1, 1, 1, 254, 9} + bytes_of("MJH") + Bytes{0x00, 0x3f};
    for (int run = 0; run < 63; ++run) packed = packed + Bytes{1, 0, 9};
    Bytes palette(239, 0x54);
    palette[0] = 2;
    palette[15] = 0x4c;

    const Folder folder;
    static_cast<void>(folder.put("PICTURE.Pal", with_header(palette, 0x8809)));
    for (const Bytes& file : {screen, with_header(screen, 0x4000), packed, with_header(packed, 0x4000)}) {
        const MachineState state = folder.load("Picture.SCR", file);
        CHECK(ram_at(state, 0xc000, 0x4000) == screen);
        CHECK(state.video.gate_array.mode == 2);
        CHECK(state.video.gate_array.inks[1] == 0x0c);
    }
}

TEST_CASE("A screen without a palette gets a warning, and mode 1") {
    std::string warning;
    const MachineState state =
        Folder{}.load("a.scr", Bytes(0x4000), {}, [&](const std::string& line) { warning = line; });
    CHECK_THAT(warning, Contains("no .pal"));
    CHECK(state.video.gate_array.mode == 1);
}

TEST_CASE("ROM images fill the lower ROM and then upper ROMs 0 and 7, or the number given") {
    const Folder folder;
    const auto rom = [](std::uint8_t byte) { return Bytes(block_size, byte); };
    std::vector<std::filesystem::path> read;
    const Roms roms = load_roms({folder.put("all.rom", rom(1) + rom(2) + rom(3)),
                                 "5=" + folder.put("tool.rom", with_header(rom(4), 0xc000)).string()},
                                read);
    CHECK(read.size() == 2);
    CHECK(roms.lower == rom(1));
    CHECK(roms.upper == std::map<int, Bytes>{{0, rom(2)}, {5, rom(4)}, {7, rom(3)}});
    CHECK(load_roms({folder.put("os.rom", rom(1))}, read).upper.empty());
    CHECK_THROWS_WITH(load_roms({folder.put("odd.rom", Bytes(100, 1))}, read), Contains("100 bytes"));
}

TEST_CASE("A machine just switched on runs its lower ROM") {
    MachineOptions options;
    options.roms.lower = Code{}.ld_a(0x5a).store(0).halt().assembled();
    options.roms.lower.resize(block_size);
    CHECK(after_fields(power_on_machine(CrtcType::um6845r, 64), 1, options).memory.ram[0] == 0x5a);
}
