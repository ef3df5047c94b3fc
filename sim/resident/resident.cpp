#include "resident/resident.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/basic_text.hpp"
#include "media/disc/amsdos.hpp"
#include "resident/folder_disc.hpp"

namespace tribeam {
namespace {

// As firmware/lib/system.inc expects.
constexpr std::uint16_t load_address = 0x4000;
constexpr std::uint16_t interrupt_address = 0x38;

constexpr std::uint8_t menu_code[] = {
#include "disc_menu_code.inc"
};
constexpr std::uint8_t volumes_code[] = {
#include "volumes_code.inc"
};
constexpr std::uint8_t volumes_listing[] = {
#include "volumes_symbols.inc"
};
constexpr std::uint8_t slideshow_code[] = {
#include "slideshow_code.inc"
};
constexpr std::uint8_t slideshow_listing[] = {
#include "slideshow_symbols.inc"
};

ByteView code_of(Resident program) {
    return program == Resident::volumes ? ByteView{volumes_code} : ByteView{slideshow_code};
}

std::uint16_t entry_of(Resident program) {
    const Symbols symbols = resident_symbols(program);
    return load_address + symbols.at("system_start") - symbols.at("program_start");
}

}  // namespace

Symbols resident_symbols(Resident program) {
    return parse_symbols(
        "firmware", program == Resident::volumes ? ByteView{volumes_listing} : ByteView{slideshow_listing});
}

MachineState resident_machine(Resident program, CrtcType crtc, int ram_kb) {
    MachineState machine = usual_machine(crtc, ram_kb);
    const auto put = [&](std::uint16_t address, ByteView code) {
        std::ranges::copy(code, machine.memory.ram.begin() + address);
    };
    put(restart_address, Bytes{0xf3, 0x76});                                                // di; halt
    put(interrupt_address, Bytes{0xfb, 0xc9});                                              // ei; ret
    for (const std::uint16_t vector : FolderDisc::vectors) put(vector, Bytes{0xaf, 0xc9});  // xor a; ret
    put(load_address, code_of(program));
    machine.cpu.pc = entry_of(program);
    wind_to_field_start(machine);
    return machine;
}

void give_sketch(MachineState& machine, ByteView text) {
    const Symbols symbols = resident_symbols(Resident::volumes);
    const auto program = machine.memory.ram.begin() + load_address;
    std::ranges::copy(text, program + std::size(volumes_code));
    const auto length = program + symbols.at("given_bytes") - symbols.at("program_start");
    length[0] = text.size() & 0xff;
    length[1] = text.size() >> 8;
}

std::vector<DiscFile> resident_disc_files() {
    std::vector<DiscFile> files{
        {"DISC.BIN",
         with_amsdos_header("DISC.BIN", {.load = load_address, .entry = load_address}, menu_code)}};
    for (const auto& [program, stem] :
         {std::pair{Resident::volumes, "VOLUMES"}, {Resident::slideshow, "SLIDES"}}) {
        const std::string binary = fmt::format("{}.BIN", stem);
        const std::uint16_t entry = entry_of(program);
        // The system sets the mode and inks again whenever it runs, so it has to know them.
        files.push_back(
            {fmt::format("{}.BAS", stem),
             basic_text({"MODE 2:BORDER 0:INK 0,0:INK 1,26", fmt::format("MEMORY &{:04X}", load_address - 1),
                         fmt::format("LOAD\"{}\",&{:04X}", binary, load_address),
                         fmt::format("CALL &{:04X}", entry)})});
        files.push_back(
            {binary, with_amsdos_header(binary, {.load = load_address, .entry = entry}, code_of(program))});
    }
    return files;
}

}  // namespace tribeam
