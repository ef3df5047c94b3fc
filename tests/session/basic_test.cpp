// Amstrad's own ROMs on the machine.

#include "session/media.hpp"

namespace tribeam::test {
namespace {

TEST_CASE("BASIC saves files that cpmtools reads, and that BASIC loads again from drive B") {
    const auto roms = rom_folder();
    if (!roms) return;
    const Words basic{"basic", "--roms", *roms, "--cpc", GENERATE("464", "664", "6128")};
    const ScratchFolder folder;
    ending_of(
        folder,
        basic + Words{"--save-disc", "a.dsk", "--type",
                      "10 POKE &9000,77\nSAVE\"TEXT\",A:POKE &4000,1:SAVE\"DATA\",B,&4000,3000:SAVE\"P\n"},
        1000);
    const Bytes text = read_with_cpmtools(folder, "a.dsk", "text");
    CHECK(std::string(text.begin(), std::ranges::find(text, 0x1a)) == "10 POKE &9000,77\r\n");
    const Bytes data = read_with_cpmtools(folder, "a.dsk", "data.bin");
    CHECK(data.size() == AmsdosHeader::size + 3000);
    CHECK(data.at(AmsdosHeader::size) == 1);
    CHECK(ending_of(folder, basic + Words{"--disc-b", "a.dsk", "--type", "RUN\"B:P\n"}, 400).mark() == 77);
}

TEST_CASE("With the ROMs, a disc's program is started by typing its name") {
    const auto roms = rom_folder();
    if (!roms) return;
    const ScratchFolder folder;
    succeed(folder, {"export", folder.write("hello.bas", "10 POKE &9000,5\n"), "-o", "a.dsk"});
    const Ending ending = ending_of(folder, {"run", "a.dsk", "--roms", *roms}, 400);
    CHECK(ending.mark() == 5);
    CHECK_THAT(ending.said, Catch::Contains("starting it with RUN\"HELLO.BAS"));
    CHECK(ending_of(folder, {"run", "a.dsk", "--roms", *roms, "--type", "POKE &9000,6\n"}, 400).mark() == 6);
}

}  // namespace
}  // namespace tribeam::test
