#include "own_discs/disc_bench.hpp"

#include <algorithm>
#include <stdexcept>

#include "chips/z80.hpp"
#include "media/disc/amsdos.hpp"

namespace tribeam::test {
namespace {

// The Volumes disc's menu links the whole library.
constexpr std::uint8_t library_code[] = {
#include "disc_menu_code.inc"
};
constexpr std::uint8_t library_listing[] = {
#include "disc_menu_symbols.inc"
};

constexpr std::uint8_t mode_1_roms_off = 0x8d;
constexpr std::uint16_t motor_port = 0xfa7e;
constexpr std::uint16_t status_port = 0xfb7e;
constexpr std::uint16_t data_port = 0xfb7f;
constexpr std::uint16_t amsdos_pointer = 0xbe7d;

DiscSystemState with_disc(const Disc& disc) {
    DiscSystemState state;
    state.drives[0].disc = disc;
    return state;
}

}  // namespace

struct DiscBench::Bus {
    DiscBench& bench;

    std::uint8_t& ram(std::uint16_t address) {
        return bench.memory.ram_in(static_cast<int>(address / block_size))[address % block_size];
    }

    std::uint8_t fetch(std::uint16_t address, std::uint16_t /*refresh*/) {
        bench.clock_.opcode_fetch();
        return ram(address);
    }

    std::uint8_t read(std::uint16_t address) {
        bench.clock_.memory_access();
        return ram(address);
    }

    void write(std::uint16_t address, std::uint8_t data) {
        bench.clock_.memory_access();
        ram(address) = data;
    }

    void reach_port() {
        const Microseconds now = bench.clock_.port_access();
        bench.discs.run(now - bench.discs_time_);
        bench.discs_time_ = now;
    }

    std::uint8_t in(std::uint16_t port, std::uint8_t /*left_on_bus*/) {
        reach_port();
        if (port == status_port) return bench.discs.read_status();
        if (port == data_port) return bench.discs.read_data();
        throw std::runtime_error{"a read of an unknown port"};
    }

    void out(std::uint16_t port, std::uint8_t data) {
        reach_port();
        const int chip = port >> 8;
        if (port == data_port) {
            note_command(data);
            bench.discs.write_data(data);
        } else if (port == motor_port) {
            bench.discs.set_motor((data & 1) != 0);
        } else if (chip == 0x7f) {
            if (data >= 0xc0) bench.memory.configure(data);
        } else if (chip != 0xbc && chip != 0xbd) {
            throw std::runtime_error{"a write to an unknown port"};
        }
    }

    void note_command(std::uint8_t data) {
        const FdcState& fdc = bench.discs.state().fdc;
        if (fdc.stage != FdcState::Stage::command || fdc.bytes_done != 0) return;
        bench.commands.push_back(upd765::command_of(data));
        if (bench.before_command) bench.before_command(bench.commands.back());
    }

    void idle(TStates duration) { bench.clock_.idle(duration); }
    static bool interrupt_requested() { return true; }

    static std::uint8_t acknowledge_interrupt(std::uint16_t /*pc*/, std::uint16_t /*refresh*/) {
        throw std::runtime_error{"interrupts are on"};
    }
};

DiscBench::DiscBench(const DiscSystemState& state, int ram_kb)
    : symbols{parse_symbols("library", library_listing)},
      memory{{.ram = Bytes(ram_kb * 1024, rubbish)}, {}, mode_1_roms_off},
      discs{state} {
    memory.write_ram(symbols.at("program_start"), library_code);
    memory.write_ram(amsdos_pointer, Bytes{0, 0});
}

DiscBench::DiscBench(const Disc& in_drive_a, int ram_kb) : DiscBench{with_disc(in_drive_a), ram_kb} {}

void DiscBench::run_until(const std::function<bool(std::uint16_t, std::uint16_t)>& ends) {
    Bus bus{*this};
    Z80<Bus> z80{bus};
    z80.state() = cpu;
    const Microseconds start = clock_.next_fetch();
    for (bool has_ended = false; !has_ended;) {
        const std::uint16_t from = z80.state().pc;
        z80.step();
        took = clock_.next_fetch() - start;
        if (took > std::chrono::seconds{60}) throw std::runtime_error{"the firmware hangs"};
        has_ended = ends(from, z80.state().pc);
    }
    cpu = z80.state();
}

DiscResult DiscBench::call(std::string_view routine) {
    const std::uint16_t stack_top = symbols.at("program_start");
    cpu.sp = stack_top - 2;
    memory.write_ram(cpu.sp, Bytes{0, 0});
    cpu.pc = symbols.at(std::string{routine});
    run_until([](std::uint16_t /*from*/, std::uint16_t to) { return to == 0; });
    if (cpu.sp != stack_top) throw std::runtime_error{"the routine lost the stack"};
    return (cpu.f & 1) != 0 ? DiscResult::done : static_cast<DiscResult>(cpu.a);
}

DiscResult DiscBench::mount(int drive, int user) {
    cpu.d = user;
    cpu.e = drive;
    return call("files_mount");
}

void DiscBench::name_file(const std::string& name) {
    memory.write_ram(symbols.at("file_name"), text_bytes(to_amsdos_name(name)));
}

DiscResult DiscBench::load(const std::string& name, std::uint16_t address) {
    name_file(name);
    if (const DiscResult result = call("file_open"); result != DiscResult::done) return result;
    length = cpu.bc();
    cpu.set_hl(address);
    return call("file_read");
}

DiscResult DiscBench::save(const std::string& name, std::uint16_t address, ByteView data) {
    name_file(name);
    memory.write_ram(address, data);
    cpu.a = AmsdosHeader::binary;
    cpu.set_hl(address);
    cpu.set_bc(address + 1);
    cpu.set_de(data.size());
    return call("file_save");
}

void DiscBench::run_loader(ByteView file) {
    const AmsdosHeader header = amsdos_header(file).value();
    memory.write_ram(header.load, file.subspan(AmsdosHeader::size, header.length));
    cpu.pc = header.entry;
    constexpr std::uint8_t jr_opcode = 0x18;
    run_until([&](std::uint16_t from, std::uint16_t to) {
        return to / block_size == 2 || (from == to && memory.peek(to) == jr_opcode);
    });
}

std::string DiscBench::message() {
    constexpr int glyph_lines = 7;
    constexpr int glyphs = 64;
    const ByteView font = ByteView{library_code}.subspan(symbols.at("font") - symbols.at("program_start"));
    const Bytes page = memory.read_ram(0xc000, block_size);
    const auto letter_at = [&](int cell) {
        for (int glyph = 0; glyph < glyphs; ++glyph) {
            bool matches = true;
            for (int line = 0; line < glyph_lines; ++line) {
                const int place = 2 * cell + 2048 * line;
                matches =
                    matches && font[glyph * glyph_lines + line] == (page[place] >> 2 | page[place + 1] >> 6);
            }
            if (matches) return static_cast<char>(' ' + glyph);
        }
        return '~';
    };
    std::string text;
    for (int cell = 0; cell < 40 * 25; ++cell) {
        const char letter = letter_at(cell);
        if (letter != ' ' || (!text.empty() && text.back() != ' ')) text += letter;
    }
    if (text.ends_with(' ')) text.pop_back();
    return text;
}

void DiscBench::change_disc_unnoticed(const Disc& disc) {
    DiscSystemState state = discs.state();
    state.drives[0].disc = disc;
    discs = DiscSystem{state};
}

int DiscBench::count_of(upd765::Command command) const {
    return static_cast<int>(std::ranges::count(commands, command));
}

}  // namespace tribeam::test
