#pragma once

#include "board/small_program.hpp"
#include "media/snapshot.hpp"
#include "own_discs/discs.hpp"
#include "session/session.hpp"

namespace tribeam::test {

inline constexpr int mark_address = 0x9000;

// It leaves that byte at the mark's address, and waits.
inline DiscFile marking_program(const std::string& name, int mark) {
    Code code;
    code.ld_a(mark).store(mark_address).jp(code.here());
    return {name, with_amsdos_header(name, {.load = Code::origin, .entry = Code::origin}, code.assembled())};
}

inline std::filesystem::path put_disc(const ScratchFolder& folder, const std::string& name,
                                      const std::vector<DiscFile>& files) {
    write_file(folder / name, encode_disc(disc_with(name, files)));
    return folder / name;
}

// It moves the files into the archive.
inline void zip_up(const ScratchFolder& folder, const std::string& archive, const Words& files) {
    REQUIRE(Process{Words{"zip", "-qm", archive} + files, folder.path()}.wait().status == 0);
}

inline MachineState saved_machine(const std::filesystem::path& path) {
    return decode_snapshot(path.string(), read_file(path, 1 << 24), std::nullopt,
                           [](const std::string& warning) { FAIL_CHECK(warning); });
}

// The machine at the end of a headless run, and what tribeam said.
struct Ending {
    MachineState machine;
    std::string said;

    [[nodiscard]] int mark() const { return machine.memory.ram.at(mark_address); }
};

inline Ending ending_of(const ScratchFolder& folder, const Words& command, int fields = 1) {
    const Outcome outcome = succeed(folder, command + Words{"--headless", "--engine", "model", "--fields",
                                                            std::to_string(fields), "--save", "end.sna"});
    return {saved_machine(folder / "end.sna"), outcome.err};
}

// As in a window, and whatever ROMs the host has, with none.
inline RunOptions options_for(const std::filesystem::path& input) {
    RunOptions options;
    options.input.path = input;
    options.input.rom_folder = input.parent_path() / "no roms";
    return options;
}

}  // namespace tribeam::test
