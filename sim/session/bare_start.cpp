#include "session/bare_start.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "media/byte_reader.hpp"
#include "media/load_program.hpp"

namespace tribeam {
namespace {

// The Firmware Guide's memory map.
constexpr std::uint16_t interrupt_entry = 0x0038;
constexpr std::uint16_t jump_blocks_start = 0xb900;
constexpr std::uint16_t jump_blocks_end = 0xbe00;
constexpr std::uint16_t stack_of_a_program = 0xbffa;

constexpr std::uint8_t rst_0 = 0xc7;
constexpr std::array<std::uint8_t, 5> page_in_lower_rom{0x01, 0x89, 0x7f,  // ld bc,&7F89
                                                        0xed, 0x49};       // out (c),c
constexpr std::array<std::uint8_t, 2> empty_handler{0xfb,                  // ei
                                                    0xc9};                 // ret

bool is_firmware_entry(int address) {
    return address < interrupt_entry || (address >= jump_blocks_start && address < jump_blocks_end);
}

}  // namespace

void start_without_roms(const std::string& disc_name, const DiscFile& binary, MachineState& machine) {
    const std::string name = fmt::format("{}, {}", disc_name, binary.name);
    if (!binary.is_whole) throw InputError{name, "the disc lacks some of its sectors"};

    Bytes& ram = machine.memory.ram;
    for (int address = 0; address < jump_blocks_end; ++address) {
        if (is_firmware_entry(address)) ram[address] = rst_0;
    }
    std::ranges::copy(page_in_lower_rom, ram.begin());
    std::ranges::copy(empty_handler, ram.begin() + interrupt_entry);
    load_binary(name, binary.contents, {}, machine);

    // The stack holds 0, so a program that returns restarts the CPC, as it does on the real one.
    machine.cpu.sp = stack_of_a_program;
    machine.cpu.iff1 = machine.cpu.iff2 = true;
    // Interrupts and the firmware's own code expect the Gate Array's port and its last value here.
    machine.cpu.bc_alt = 0x7f80 | machine.video.gate_array.rmr;
    leave_as_amsdos_does(machine.discs);
}

std::string what_reached_the_rom(const Z80State& cpu, Memory& memory) {
    const bool came_by_restart = cpu.pc <= page_in_lower_rom.size() + 1;
    if (!came_by_restart) return "reads a ROM";
    const int entry = static_cast<int>(little_endian(memory.read_ram(cpu.sp, 2))) - 1;
    if (entry <= 0 || !is_firmware_entry(entry)) return "restarts the CPC";
    return fmt::format("calls the firmware at &{:04X}", entry);
}

}  // namespace tribeam
