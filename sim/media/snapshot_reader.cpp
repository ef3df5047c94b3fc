#include <algorithm>

#include "base/rasm_symbols.hpp"
#include "base/text.hpp"
#include "media/disc/disc_image.hpp"
#include "media/hidden_state.hpp"
#include "media/snapshot.hpp"
#include "media/snapshot_header.hpp"
#include "media/tape/tape_file.hpp"

namespace tribeam {
namespace {

constexpr std::size_t most_ram = 9 * sna::page_size;

// E5 n v is n copies of v, and E5 00 is one E5.
Bytes expand(ByteReader chunk, std::size_t size) {
    if (chunk.rest().size() == size) return {chunk.rest().begin(), chunk.rest().end()};
    Bytes bytes;
    while (!chunk.at_end() && bytes.size() <= size) {
        const std::uint8_t byte = chunk.number(1, "a byte");
        const std::size_t count = byte == 0xe5 ? chunk.number(1, "a run's length") : 0;
        bytes.insert(bytes.end(), std::max<std::size_t>(count, 1),
                     count == 0 ? byte : chunk.number(1, "a run's value"));
    }
    if (bytes.size() != size)
        throw chunk.error(fmt::format("a memory chunk does not expand to {} KB", size / 1024));
    return bytes;
}

void store(Bytes& ram, std::size_t start, ByteView bytes) {
    const std::size_t end = start + bytes.size();
    const std::size_t size = end <= sna::page_size       ? sna::page_size
                             : end <= 2 * sna::page_size ? 2 * sna::page_size
                                                         : most_ram;
    ram.resize(std::max(ram.size(), size));
    std::ranges::copy(bytes, ram.begin() + start);
}

struct Contents {
    ByteView header;
    Bytes ram{};
    Roms roms{};
    std::optional<ByteReader> hidden_state{};
    std::array<std::optional<ByteReader>, 2> discs{};
    std::optional<ByteReader> tape{};
    std::optional<ByteReader> rasm_records{};
    std::optional<ByteReader> winape_breakpoints{};
    bool has_plus_state = false;
};

void read_chunk(std::string_view name, const ByteReader& chunk, Contents& contents) {
    if (name.starts_with("MEM") && name[3] >= '0' && name[3] <= '8')
        store(contents.ram, (name[3] - '0') * sna::page_size, expand(chunk, sna::page_size));
    if (name == sna::lower_rom_chunk) contents.roms.lower = expand(chunk, block_size);
    if (name.starts_with(sna::upper_rom_chunk) && std::isxdigit(static_cast<unsigned char>(name[2])) != 0) {
        if (const std::optional<std::int64_t> number = parse_integer(name.substr(2), 16))
            contents.roms.upper[static_cast<int>(*number)] = expand(chunk, block_size);
    }
    for (std::size_t drive = 0; drive < contents.discs.size(); ++drive) {
        if (name == sna::disc_chunks[drive]) contents.discs[drive] = chunk;
    }
    if (name == sna::tape_chunk) contents.tape = chunk;
    if (name == hidden_state_chunk) contents.hidden_state = chunk;
    if (name == "REMU") contents.rasm_records = chunk;
    if (name == "BRKS") contents.winape_breakpoints = chunk;
    if (name == "CPC+") contents.has_plus_state = true;
}

Contents read_contents(const std::string& name, ByteView file) {
    if (!starts_with(file, snapshot_signature)) {
        throw InputError{
            name, fmt::format("not a CPC snapshot: it does not start with \"{}\"", snapshot_signature)};
    }
    ByteReader reader{name, file};
    Contents contents{reader.take(sna::header_size, "the header")};
    const int version = contents.header[sna::version];
    if (version < 1 || version > 3) {
        throw InputError{name, fmt::format("snapshot version {}, and only 1 to 3 are known", version)};
    }
    const std::size_t dump_kb = little_endian(contents.header.subspan(sna::dump_kb, 2));
    if (dump_kb * 1024 > most_ram)
        throw reader.error(fmt::format("{} KB of RAM, and the limit is 576", dump_kb));
    if (dump_kb > 0) store(contents.ram, 0, reader.take(dump_kb * 1024, "the RAM"));

    while (version == 3 && !reader.at_end()) {
        const ByteView chunk_name = reader.take(4, "a chunk's name");
        const ByteReader chunk = reader.part(reader.number(4, "a chunk's length"), "a chunk");
        read_chunk(std::string{chunk_name.begin(), chunk_name.end()}, chunk, contents);
    }
    // A program that is all in ROM needs no RAM.
    if (contents.ram.empty() && contents.roms != Roms{}) contents.ram.resize(sna::page_size);
    if (contents.ram.empty()) throw reader.error("cut short: the snapshot holds no RAM");
    return contents;
}

// Other emulators store no more of the disc controller than the header has. AMSDOS had set up the rest.
void read_media(const std::string& name, const Contents& contents, MachineState& machine) {
    const bool has_drives = contents.header[sna::version] == 3;
    for (std::size_t n = 0; n < contents.discs.size(); ++n) {
        DriveState& drive = machine.discs.drives[n];
        if (has_drives)
            drive.cylinder = std::min<int>(contents.header[sna::drive_cylinders + n], Disc::most_tracks / 2);
        if (!contents.discs[n]) continue;
        ByteReader chunk = *contents.discs[n];
        const bool is_write_protected = chunk.number(1, "a disc's tab") != 0;
        drive.disc = decode_disc(fmt::format("{}, {} chunk", name, sna::disc_chunks[n]), chunk.rest());
        drive.disc->is_write_protected = is_write_protected;
    }
    leave_as_amsdos_does(machine.discs);
    if (!has_drives || contents.header[sna::disc_motor] == 0) {
        machine.discs.motor = false;
        for (FdcUnit& unit : machine.discs.fdc.units) unit.was_ready = false;
    }

    machine.tape.motor = (machine.ppi.latches[2] & 0x10) != 0;
    if (!contents.tape) return;
    const ByteView tape = contents.tape->rest();
    // Its warnings were given when it was first opened.
    machine.tape.tape = decode_tape(fmt::format("{}, {} chunk", name, sna::tape_chunk),
                                    {tape.begin(), tape.end()}, [](const std::string&) {});
}

struct FieldReader {
    ByteView header;

    template <typename Value>
    void operator()(int offset, Value& member, int mask) const {
        member = static_cast<Value>(little_endian(header.subspan(offset, sizeof member)) & mask);
    }
};

void read_registers(ByteView header, MachineState& machine) {
    sna::for_each_register(machine, FieldReader{header});
    machine.cpu.im = std::min<int>(machine.cpu.im, 2);
    GateArrayState& gate_array = machine.video.gate_array;
    gate_array.pen = std::min<int>(gate_array.pen, GateArrayState::border);
    gate_array.mode = gate_array.rmr & 3;
    if ((machine.ppi.control & 0x80) == 0) machine.ppi.control = PpiState{}.control;
}

VideoState with_counters(ByteView header, VideoState video) {
    sna::for_each_counter(video, FieldReader{header});
    video.crtc.in_vsync = (header[sna::crtc_flags] & sna::flag_vsync) != 0;
    video.crtc.in_hsync = (header[sna::crtc_flags] & sna::flag_hsync) != 0;
    video.crtc.in_adjust = (header[sna::crtc_flags] & sna::flag_adjust) != 0;
    return video;
}

// The file has the counters, but not MA, the borders or the monitor: winding to the counters finds those.
void place_beam(ByteView header, MachineState& machine) {
    wind_to_counters(machine, with_counters(header, machine.video).crtc);
    const CrtcState wound = machine.video.crtc;
    machine.video = with_counters(header, machine.video);
    auto& [crtc, gate_array] = machine.video;
    if (crtc.in_hsync != wound.in_hsync) crtc.pins.hsync = crtc.in_hsync;
    if (crtc.in_vsync != wound.in_vsync) {
        gate_array.vsync = crtc.pins.vsync = crtc.in_vsync;
        crtc.vsync_lost = false;
    }
    crtc.in_interlace_line = crtc.in_interlace_line && crtc.in_adjust;
    crtc.pins.ra = crtc.c9 == wound.c9 ? wound.pins.ra : crtc.c9;

    const int delay = header[sna::vsync_delay];
    gate_array.vsync_lines = delay == 1 || delay == 2 ? 2 - delay : std::max<int>(gate_array.vsync_lines, 2);
}

}  // namespace

MachineState decode_snapshot(const std::string& name, ByteView file, std::optional<CrtcType> crtc,
                             const Warn& warn) {
    Contents contents = read_contents(name, file);
    const ByteView header = contents.header;
    const int version = header[sna::version];
    const int machine_type = version >= 2 ? header[sna::machine_type] : sna::unknown_machine;
    if (contents.has_plus_state || (machine_type >= 4 && machine_type <= 6)) {
        warn(name + ": a snapshot of a Plus, whose extra features tribeam does not model");
    }

    const bool names_crtc = version == 3 && header[sna::crtc_type] <= 4;
    const CrtcType stored_crtc = names_crtc ? CrtcType{header[sna::crtc_type]} : CrtcType::um6845r;
    MachineState machine;
    if (machine_type < sna::unknown_machine) machine.model = static_cast<CpcModel>(machine_type);
    machine.memory.ram = std::move(contents.ram);
    machine.video.crtc.type = crtc.value_or(stored_crtc);
    read_registers(header, machine);
    read_media(name, contents, machine);

    if (contents.hidden_state) {
        MachineState exact = machine;
        exact.video = with_counters(header, exact.video);
        decode_hidden_state(*contents.hidden_state, exact);
        if (has_fetched_ahead(exact.cpu)) ++exact.cpu.pc;
        if (machine.video.crtc.type == stored_crtc) return exact;
        // One type's latches mean nothing to another.
        exact.video = machine.video;
        exact.monitor = machine.monitor;
        exact.cpu_phase = {};
        machine = std::move(exact);
    } else if (machine.memory.ram.size() == sna::page_size) {
        // Tools leave out the banks that are empty.
        machine.memory.ram.resize(2 * sna::page_size);
    }
    wind_to_field_start(machine);
    if (version == 3) place_beam(header, machine);
    return machine;
}

Roms roms_in_snapshot(const std::string& name, ByteView file) {
    return read_contents(name, file).roms;
}

SymbolFile symbols_in_snapshot(const std::string& name, ByteView file) {
    const Contents contents = read_contents(name, file);
    SymbolFile symbols;
    if (contents.rasm_records)
        symbols = parse_rasm_records(text_of(contents.rasm_records->rest()), BreakpointBanks::kept);
    // rasm stores the same breakpoints in both chunks, and only its own has their banks.
    if (!symbols.breakpoints.empty() || !contents.winape_breakpoints) return symbols;
    // An address, 1 if it is beyond the base RAM, and a word for a condition.
    constexpr std::size_t entry_bytes = 5;
    for (ByteView rest = contents.winape_breakpoints->rest(); rest.size() >= entry_bytes;
         rest = rest.subspan(entry_bytes)) {
        symbols.breakpoints.push_back(
            fmt::format("&{:04X} if {}", little_endian(rest.first(2)),
                        rest[2] == 0 ? "pc_bank >= 0 && pc_bank < 4" : "pc_bank >= 4"));
    }
    return symbols;
}

}  // namespace tribeam
