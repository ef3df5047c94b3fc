// firmware/lib/files.s, file_save.s and catalogue.s, against cpmtools.

#include <catch2/catch.hpp>

#include "own_discs/disc_bench.hpp"
#include "own_discs/discs.hpp"

namespace tribeam::test {
namespace {

constexpr std::uint16_t file_buffer = 0x100;

// Around the ends of the first sector, of the second, and of an extent, each less the header.
constexpr std::array<std::size_t, 12> awkward_lengths{0,   1,   128,  383,    384,    385,
                                                      896, 897, 1024, 16'256, 16'257, 40'000};

bool loads_exactly(DiscBench& bench, const std::string& name, const Bytes& data) {
    Bytes expected(data.size() + 512, DiscBench::rubbish);
    bench.memory.write_ram(file_buffer, expected);
    std::ranges::copy(data, expected.begin());
    return bench.load(name, file_buffer) == DiscResult::done && bench.length == data.size() &&
           bench.memory.read_ram(file_buffer, expected.size()) == expected;
}

Bytes as_saved(const std::string& name, const Bytes& data) {
    return with_amsdos_header(name, {.load = file_buffer, .entry = file_buffer + 1}, data);
}

// The directory's first entries.
std::span<std::uint8_t> entry_of(Disc& disc, int number) {
    return std::span{sector_of(disc, 0, 0xc1).data}.subspan(32 * number, 32);
}

TEST_CASE("A file of any length is read to its last byte and no further") {
    std::vector<DiscFile> files;
    files.reserve(std::size(awkward_lengths));
    for (const std::size_t length : awkward_lengths)
        files.push_back(binary_file(fmt::format("F{}.BIN", length), noise(length, length)));
    DiscBench bench{disc_with("files", files)};
    REQUIRE(bench.mount() == DiscResult::done);
    for (const std::size_t length : awkward_lengths) {
        CAPTURE(length);
        CHECK(loads_exactly(bench, fmt::format("F{}.BIN", length), noise(length, length)));
    }
    CHECK(bench.took.count() / 1000.0 / (40'000 / 1024.0) == Approx(89).margin(4));
}

TEST_CASE("A saved file of any length is the one that cpmtools reads") {
    DiscBench bench{disc_with("empty", {})};
    REQUIRE(bench.mount() == DiscResult::done);
    for (const std::size_t length : awkward_lengths)
        REQUIRE(bench.save(fmt::format("F{}.BIN", length), file_buffer, noise(length, length)) ==
                DiscResult::done);

    const ScratchFolder folder;
    write_file(folder / "a.dsk", encode_disc(bench.disc()));
    cpmtools(folder, "fsck.cpm", {"-n", "a.dsk"});
    for (const std::size_t length : awkward_lengths) {
        const std::string name = fmt::format("F{}.BIN", length);
        CAPTURE(name);
        CHECK((read_with_cpmtools(folder, "a.dsk", name) == as_saved(name, noise(length, length))));
    }
}

TEST_CASE("Scattered files are read and saved in the data, system and IBM formats, to the last block") {
    const auto [layout, format, capacity_kb] = GENERATE(table<std::string, std::string, int>(
        {{"cpcdata", "cpcdata", 178}, {"cpcsys", "cpcsys", 169}, {"ibm160", "ibmpc-514ss", 154}}));
    CAPTURE(format);
    const ScratchFolder folder;
    REQUIRE(Process{{"dskform", "-type", "edsk", "-format", layout, "a.dsk"}, folder.path()}.wait().status ==
            0);
    const auto copy_in = [&, &format = format](const std::string& name, const Bytes& file) {
        write_file(folder / "new", file);
        cpmtools(folder, "cpmcp", {"a.dsk", "new", "0:" + name}, format);
    };
    for (const char* name : {"a.gap", "a.pin", "b.gap", "b.pin", "c.gap", "c.pin"})
        copy_in(name, noise(3072));
    copy_in("filler", noise((capacity_kb - 18 - 20) * 1024));
    cpmtools(folder, "cpmrm", {"a.dsk", "0:a.gap", "0:b.gap"}, format);
    copy_in("theirs.bin", binary_file("THEIRS.BIN", noise(20'000, 1)).contents);
    cpmtools(folder, "cpmrm", {"a.dsk", "0:c.gap"}, format);

    DiscBench bench{read_disc(folder / "a.dsk")};
    REQUIRE(bench.mount() == DiscResult::done);
    CHECK(loads_exactly(bench, "THEIRS.BIN", noise(20'000, 1)));

    const std::size_t room = 9 * 1024 - AmsdosHeader::size;
    CHECK(bench.save("OURS.BIN", file_buffer, noise(room + 1)) == DiscResult::full);
    REQUIRE(bench.mount() == DiscResult::done);
    REQUIRE(bench.save("OURS.BIN", file_buffer, noise(room, 2)) == DiscResult::done);
    write_file(folder / "a.dsk", encode_disc(bench.disc()));
    cpmtools(folder, "fsck.cpm", {"-n", "a.dsk"}, format);
    CHECK((read_with_cpmtools(folder, "a.dsk", "ours.bin", format) == as_saved("OURS.BIN", noise(room, 2))));
    CHECK(loads_exactly(bench, "THEIRS.BIN", noise(20'000, 1)));
}

TEST_CASE("A file is found whatever its attributes, and only among its user's") {
    Disc disc = disc_with("files", {binary_file("A.BIN", noise(10, 1)), binary_file("A.BIN", noise(20, 2)),
                                    binary_file("B.BIN", noise(30))});
    entry_of(disc, 0)[0] = 3;
    entry_of(disc, 1)[9] |= 0x80;
    entry_of(disc, 1)[10] |= 0x80;
    entry_of(disc, 2)[0] = 0xe5;
    DiscBench bench{disc};
    bench.mount();
    CHECK(loads_exactly(bench, "A.BIN", noise(20, 2)));
    CHECK(bench.load("B.BIN", file_buffer) == DiscResult::missing);
    bench.mount(0, 3);
    CHECK(loads_exactly(bench, "A.BIN", noise(10, 1)));
}

TEST_CASE("A file with no sound header, or without all its blocks, is damaged") {
    Disc disc = disc_with("files", {binary_file("A.BIN", noise(20'000))});
    Bytes& first_sector = sector_of(disc, 0, 0xc5).data;
    SECTION("a wrong sum") {
        first_sector[24] ^= 1;
    }
    SECTION("zeros") {
        std::ranges::fill(first_sector, 0);
    }
    SECTION("no first extent") {
        entry_of(disc, 0)[0] = 0xe5;
    }
    SECTION("no second extent") {
        entry_of(disc, 1)[0] = 0xe5;
    }
    SECTION("a block of the directory's") {
        entry_of(disc, 0)[20] = 1;
    }
    SECTION("a block beyond the disc") {
        entry_of(disc, 1)[19] = 180;
    }
    DiscBench bench{disc};
    bench.mount();
    CHECK(bench.load("A.BIN", file_buffer) == DiscResult::damaged);
}

TEST_CASE("Saving again replaces a file, and frees its blocks") {
    DiscBench bench{
        disc_with("files", {binary_file("A.BIN", noise(20'000)), binary_file("B.BIN", noise(9))})};
    bench.mount();
    REQUIRE(bench.save("A.BIN", file_buffer, noise(500, 1)) == DiscResult::done);
    REQUIRE(bench.save("C.BIN", file_buffer, noise(500, 2)) == DiscResult::done);
    const std::vector<DiscFile> files = files_of(bench.disc());
    REQUIRE(files.size() == 3);
    CHECK(files[1].name == "C.BIN");
    CHECK(files[1].blocks == std::vector{2});
    bench.mount();
    CHECK(loads_exactly(bench, "A.BIN", noise(500, 1)));
    CHECK(loads_exactly(bench, "B.BIN", noise(9)));
}

TEST_CASE("A save that fails says why, and loses no file") {
    std::vector<DiscFile> files{binary_file("A.BIN", noise(100))};
    Disc disc = disc_with("files", files);
    DiscResult expected = DiscResult::is_protected;
    SECTION("a protected disc") {
        disc.is_write_protected = true;
    }
    SECTION("a read-only file") {
        entry_of(disc, 0)[9] |= 0x80;
    }
    SECTION("a full directory") {
        while (files.size() < 64) files.push_back({fmt::format("F{}", files.size()), {}});
        disc = disc_with("files", files);
        expected = DiscResult::full;
    }
    SECTION("a missing sector") {
        sector_of(disc, 2, 0xc4).id.r = 0;
        expected = DiscResult::bad_sector;
    }
    DiscBench bench{disc};
    bench.mount();
    CHECK(bench.save("A.BIN", file_buffer, noise(20'000, 1)) == expected);
    bench.mount();
    CHECK(loads_exactly(bench, "A.BIN", noise(100)));
    CHECK(files_of(bench.disc()).size() == files.size());
}

TEST_CASE("The catalogue is in name order, with each file's size, and without hidden files or other users'") {
    Disc disc = disc_with("files", {{"PAWN.SCR", noise(1024)},
                                    {"HIDDEN", noise(1)},
                                    {"OTHERS", noise(1)},
                                    {"GLASS.SCR", noise(16'512)},
                                    {"ZERO", {}},
                                    {"GLASS.BAK", noise(1025)}});
    entry_of(disc, 0)[9] |= 0x80;
    entry_of(disc, 1)[10] |= 0x80;
    entry_of(disc, 2)[0] = 1;
    DiscBench bench{disc};
    bench.mount();
    bench.cpu.set_de(file_buffer);
    bench.call("files_catalogue");

    std::string listed;
    std::uint16_t item = file_buffer;
    for (; bench.memory.peek(item) == 0xff; item += 14) {
        const Bytes name = bench.memory.read_ram(item + 1, 11);
        listed += fmt::format("{} {}, ", std::string{name.begin(), name.end()},
                              little_endian(bench.memory.read_ram(item + 12, 2)));
    }
    CHECK(listed == "GLASS   BAK 2, GLASS   SCR 17, PAWN    SCR 1, ZERO        0, ");
    CHECK(bench.memory.peek(item) == 0);
}

}  // namespace
}  // namespace tribeam::test
