#include "media/load_program.hpp"

#include "media/disc/amsdos.hpp"
#include "media/screen.hpp"
#include "media/snapshot.hpp"

namespace tribeam {
namespace {

constexpr std::uint8_t halt_opcode = 0x76;

void resize_ram(const std::string& name, Bytes& ram, const ProgramOptions& options) {
    const int ram_kb = options.ram_kb_or_usual();
    const std::size_t size = ram_kb * 1024;
    if (size < ram.size() && std::any_of(ram.begin() + size, ram.end(), [](int byte) { return byte != 0; })) {
        throw InputError{name, fmt::format("the snapshot needs {} KB, and {} gives {}", ram.size() / 1024,
                                           options.ram_kb ? "--ram" : "--cpc", ram_kb)};
    }
    ram.resize(size);
}

}  // namespace

PlacedBinary place_binary(const std::string& name, ByteView file, const ProgramOptions& options) {
    const std::optional<AmsdosHeader> header = amsdos_header(file);
    if (header && header->is_basic()) throw InputError{name, "a BASIC program; only machine code can be run"};
    const ByteView code = amsdos_data(name, file).rest();
    if (code.empty()) throw InputError{name, "the file is empty"};

    const std::optional<std::uint16_t> load = options.load || !header ? options.load : header->load;
    if (!load) throw InputError{name, "no AMSDOS header says where it goes: give an address with --load"};
    if (*load + code.size() > 0x10000) {
        throw InputError{name, fmt::format("{} bytes from &{:04X} run past &FFFF", code.size(), *load)};
    }
    // A header's entry moves with the code, and 0 means that it names none.
    const int entry_offset = header && header->entry != 0 ? header->entry - header->load : 0;
    return {code, *load, options.entry.value_or(*load + entry_offset)};
}

void load_binary(const std::string& name, ByteView file, const ProgramOptions& options,
                 MachineState& machine) {
    const PlacedBinary binary = place_binary(name, file, options);
    std::ranges::copy(binary.code, machine.memory.ram.begin() + binary.load);
    machine.cpu.pc = binary.entry;
}

void refuse_addresses(const ProgramOptions& options) {
    if (options.load || options.entry)
        throw InputError{options.load ? "--load" : "--entry", "it needs a binary as INPUT"};
}

void refuse_addresses(const MediaFile& file, const ProgramOptions& options) {
    constexpr std::array kinds{"disc", "tape", "snapshot", "screen"};
    if (file.medium == Medium::binary || (!options.load && !options.entry)) return;
    throw InputError{file.name(), fmt::format("a {}, and --load and --entry are for a binary",
                                              kinds.at(static_cast<std::size_t>(file.medium)))};
}

MachineState load_program(const MediaFile& file, const ProgramOptions& options, const Warn& warn) {
    refuse_addresses(file, options);
    if (file.medium == Medium::snapshot) {
        MachineState machine = decode_snapshot(file.name(), file.bytes, options.crtc, warn);
        machine.model = options.model.value_or(machine.model);
        if (options.ram_kb || options.model) resize_ram(file.name(), machine.memory.ram, options);
        return machine;
    }
    MachineState machine = usual_machine(options.crtc_or_usual(), options.ram_kb_or_usual());
    if (file.medium == Medium::screen) {
        if (file.path != file.on_host) throw InputError{file.name(), "unpack a screen before you open it"};
        load_screen(file.path, options.screen_mode, machine, warn);
        machine.memory.ram[machine.cpu.pc] = halt_opcode;
    } else {
        load_binary(file.name(), file.bytes, options, machine);
    }
    wind_to_field_start(machine);
    return machine;
}

}  // namespace tribeam
