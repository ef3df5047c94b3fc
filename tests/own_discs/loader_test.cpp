// DISC.BIN of a scene's disc.

#include <catch2/catch.hpp>

#include "own_discs/disc_bench.hpp"
#include "own_discs/discs.hpp"

namespace tribeam::test {
namespace {

Disc exported_list(int triangles) {
    const ScratchFolder folder;
    succeed(folder, {"export", folder.write("a.csv", list_of(triangles)), "--ram", "576", "-o", "a.dsk"});
    return read_disc(folder / "a.dsk");
}

// What stays on the screen, with the motor off.
std::string complaint_of(DiscBench bench, const DiscFile& loader) {
    bench.run_loader(loader.contents);
    CHECK(bench.cpu.pc < 0x4000);
    CHECK_FALSE(bench.discs.state().motor);
    return bench.message();
}

TEST_CASE("On a CPC with too little RAM, the loader says how much the scene needs") {
    const auto [triangles, ram_kb, needed] = GENERATE(
        table<int, int, int>({{1500, 64, 128}, {7000, 128, 192}, {13'300, 64, 256}, {13'300, 128, 256}}));
    const Disc disc = exported_list(triangles);
    CHECK(complaint_of(DiscBench{disc, ram_kb}, files_of(disc)[0]) ==
          fmt::format("THIS NEEDS {}K OF RAM.", needed));
}

TEST_CASE("The loader says which file it cannot load, and why") {
    Disc disc = exported_list(6000);
    std::vector<DiscFile> files = files_of(disc);
    const DiscFile loader = files[0];
    const auto complaint = [&](const Disc& changed) { return complaint_of(DiscBench{changed, 128}, loader); };

    sector_of(disc, 12, 0xc7).has_data_error = true;
    CHECK(complaint(disc) == "CANNOT LOAD BANKC4.BIN: READ ERROR ON TRACK 12, SECTOR C7");
    CHECK(complaint(Disc{}) == "CANNOT LOAD BANKC0.BIN: READ ERROR ON TRACK 00, SECTOR 00");
    CHECK(complaint_of(DiscBench{DiscSystemState{}, 128}, loader) ==
          "CANNOT LOAD BANKC0.BIN: NO DISC IN THE DRIVE");
    files.pop_back();
    CHECK(complaint(disc_with("", files)) == "CANNOT LOAD PLAYER.BIN: NOT ON THIS DISC");
    files[1] = binary_file(files[1].name, noise(0x4001));
    CHECK(complaint(disc_with("", files)) == "CANNOT LOAD BANKC7.BIN: THE FILE IS DAMAGED");
}

}  // namespace
}  // namespace tribeam::test
