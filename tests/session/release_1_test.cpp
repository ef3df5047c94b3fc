// Files that the release of format 1 wrote; see tests/release_1/README.md.

#include "session/media.hpp"

namespace tribeam::test {
namespace {

TEST_CASE("A snapshot of format 1's release goes on as it did there") {
    const ScratchFolder folder;
    const std::string files = project_file("tests/release_1/two.zip");
    const Ending resumed = ending_of(folder, {"run", files + "/after_3_fields.sna"}, 4);
    const MediaFile later = read_media_file(files + "/after_7_fields.sna");
    const MachineState expected =
        decode_snapshot("", later.bytes, std::nullopt, [](const std::string& warning) { FAIL(warning); });
    CHECK_THAT(resumed.said, !Catch::Contains("warning"));
    CHECK(resumed.machine.cpu == expected.cpu);
    CHECK((resumed.machine.memory == expected.memory));
    CHECK(resumed.machine.video == expected.video);
}

TEST_CASE("Format 1's line counter is migrated in the middle of an interlaced row") {
    const int type = GENERATE(range(0, 5));
    CAPTURE(type);
    const MediaFile file =
        read_media_file(project_file("tests/release_1/interlaced.zip/crtc" + std::to_string(type) + ".sna"));
    const MachineState stored =
        decode_snapshot("", file.bytes, std::nullopt, [](const std::string& warning) { FAIL(warning); });
    Machine machine{stored, {.engine = Engine::cosim}};
    machine.run_until(line_time);
    CHECK(machine.state().video.crtc.pins.ra == stored.video.crtc.pins.ra + 2);
    run_fields(machine, 4);
}

TEST_CASE("Format 1's snapshots of odd frames run on in lockstep, on their own type or another") {
    const std::string name = GENERATE("in_adjust.sna", "random_registers.sna");
    const auto type = static_cast<CrtcType>(GENERATE(range(0, 5)));
    CAPTURE(name, type);
    const MediaFile file = read_media_file(project_file("tests/release_1/interlaced.zip/" + name));
    Machine machine{decode_snapshot("", file.bytes, type, [](const std::string&) {}),
                    {.engine = Engine::cosim}};
    run_fields(machine, 2);
    CHECK_FALSE(machine.mismatch());
}

TEST_CASE("A disc of format 1's release opens whole") {
    const MediaFile file = read_media_file(project_file("tests/release_1/two.zip/two.dsk"));
    Words names;
    for (const DiscFile& one : files_of(decode_disc("", file.bytes))) names.push_back(one.name);
    CHECK_THAT(names, Catch::UnorderedEquals(Words{"DISC.BAS", "PLAYER.BIN", "BANKC0.BIN"}));
}

}  // namespace
}  // namespace tribeam::test
