#include <catch2/catch.hpp>

#include "process/process.hpp"

namespace tribeam::test {
namespace {

Outcome record_line(const ScratchFolder& folder, int line) {
    return succeed(folder, {"run", "--steps", "2", "--headless", "--wave", "flip.fst", "--from",
                            "0:" + std::to_string(line), "--to", "0:" + std::to_string(line + 1)});
}

TEST_CASE("Our own layout is replaced") {
    const ScratchFolder folder;
    record_line(folder, 1);
    CHECK_THAT(record_line(folder, 2).err, !Catch::Contains("warning"));
    CHECK_THAT(contents_of(folder / "flip.gtkw"), Catch::Contains("[timestart] 128000000\n"));
}

TEST_CASE("A layout that the user has saved or edited is kept, and the waveform is still written") {
    const ScratchFolder folder;
    record_line(folder, 1);
    const std::string old_waveform = contents_of(folder / "flip.fst");
    const std::string layout = GENERATE_REF(as<std::string>{}, "[*]\n[*] GTKWave Analyzer v3.3.118\n[*]\n",
                                            "", contents_of(folder / "flip.gtkw") + "tribeam.z80.clk\n");
    static_cast<void>(folder.write("flip.gtkw", layout));

    CHECK_THAT(record_line(folder, 2).err, Catch::Contains("flip.gtkw is kept"));
    CHECK(contents_of(folder / "flip.gtkw") == layout);
    CHECK((contents_of(folder / "flip.fst") != old_waveform));
}

}  // namespace
}  // namespace tribeam::test
