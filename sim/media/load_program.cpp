#include "media/load_program.hpp"

#include "media/disc/amsdos.hpp"
#include "media/disc/disc_image.hpp"
#include "media/screen.hpp"
#include "media/snapshot.hpp"

namespace tribeam {
namespace {

namespace fs = std::filesystem;

constexpr std::uint8_t halt_opcode = 0x76;

void resize_ram(const std::string& name, Bytes& ram, int ram_kb) {
    const std::size_t size = ram_kb * 1024;
    if (size < ram.size() && std::any_of(ram.begin() + size, ram.end(), [](int byte) { return byte != 0; })) {
        throw InputError{
            name, fmt::format("the snapshot needs {} KB, and --ram gives {}", ram.size() / 1024, ram_kb)};
    }
    ram.resize(size);
}

void load_binary(const std::string& name, ByteView file, const ProgramOptions& options,
                 MachineState& machine) {
    const std::optional<AmsdosHeader> header = amsdos_header(file);
    if (header && header->is_basic()) throw InputError{name, "a BASIC program; only machine code can be run"};
    const ByteView code = amsdos_data(name, file).rest();
    if (code.empty()) throw InputError{name, "the file is empty"};

    const std::optional<std::uint16_t> load = options.load || !header ? options.load : header->load;
    if (!load) throw InputError{name, "no AMSDOS header says where it goes: give an address with --load"};
    if (*load + code.size() > 0x10000) {
        throw InputError{name, fmt::format("{} bytes from &{:04X} run past &FFFF", code.size(), *load)};
    }
    std::ranges::copy(code, machine.memory.ram.begin() + *load);
    // A header's entry moves with the code, and 0 means that it names none.
    const int entry_offset = header && header->entry != 0 ? header->entry - header->load : 0;
    machine.cpu.pc = options.entry.value_or(*load + entry_offset);
}

}  // namespace

bool is_program(const fs::path& path, const ProgramOptions& options) {
    const std::string extension = lower_case_extension(path);
    if (options.load || extension == ".sna" || extension == ".scr" || extension == ".bin" ||
        extension == ".dsk")
        return true;
    // Files from a CPC's disc have any extension or none.
    const Bytes start = peek_file(path, 128);
    return starts_with(start, snapshot_signature) || is_disc(start) || amsdos_header(start);
}

MachineState load_program(const fs::path& path, const ProgramOptions& options, const Warn& warn) {
    const std::string name = path.string();
    const std::string extension = lower_case_extension(path);
    MachineState machine =
        usual_machine(options.crtc.value_or(CrtcType::um6845r), options.ram_kb.value_or(128));
    const auto refuse_addresses = [&](std::string_view kind) {
        if (!options.load && !options.entry) return;
        throw InputError{name, fmt::format("a {}, and --load and --entry are for a binary", kind)};
    };

    if (extension == ".scr") {
        refuse_addresses("screen");
        load_screen(path, machine, warn);
        machine.memory.ram[machine.cpu.pc] = halt_opcode;
    } else {
        const Bytes file = read_file(path, largest_program_file);
        if (is_disc(file) || extension == ".dsk")
            throw InputError{name, "a disc image, and tribeam has no disc controller to run it"};
        if (extension == ".sna" || starts_with(file, snapshot_signature)) {
            refuse_addresses("snapshot");
            machine = decode_snapshot(name, file, options.crtc, warn);
            if (options.ram_kb) resize_ram(name, machine.memory.ram, *options.ram_kb);
            return machine;
        }
        load_binary(name, file, options, machine);
    }
    wind_to_field_start(machine);
    return machine;
}

}  // namespace tribeam
