#include <algorithm>

#include "chips/tape/tape.hpp"
#include "media/disc/disc_image.hpp"
#include "media/hidden_state.hpp"
#include "media/snapshot.hpp"
#include "media/snapshot_header.hpp"

namespace tribeam {
namespace {

void put(Bytes& file, std::size_t offset, std::size_t value, std::size_t size) {
    for (std::size_t n = 0; n < size; ++n) file[offset + n] = value >> 8 * n;
}

void append_chunk(Bytes& file, std::string_view name, ByteView payload) {
    file.insert(file.end(), name.begin(), name.end());
    file.resize(file.size() + 4);
    put(file, file.size() - 4, payload.size(), 4);
    file.insert(file.end(), payload.begin(), payload.end());
}

void put_beam(Bytes& file, const VideoState& video) {
    const auto& [crtc, gate_array] = video;
    sna::for_each_counter(video, [&](int offset, int value, int) { file[offset] = value; });
    file[sna::crtc_type] = static_cast<std::uint8_t>(crtc.type);
    file[sna::crtc_flags] = (crtc.in_vsync ? sna::flag_vsync : 0) | (crtc.in_hsync ? sna::flag_hsync : 0) |
                            (crtc.in_adjust ? sna::flag_adjust : 0);
    if (crtc.in_adjust && (crtc.type == CrtcType::hd6845s || is_asic(crtc.type)))
        file[sna::adjust_count] = crtc.c9;
    file[sna::vsync_delay] = std::max(2 - gate_array.vsync_lines, 0);
}

void append_roms(Bytes& file, const Roms& roms) {
    if (!roms.lower.empty()) append_chunk(file, sna::lower_rom_chunk, roms.lower);
    for (const auto& [number, image] : roms.upper)
        append_chunk(file, fmt::format("{}{:02X}", sna::upper_rom_chunk, number), image);
}

void append_media(Bytes& file, const MachineState& machine) {
    file[sna::disc_motor] = machine.discs.motor ? 1 : 0;
    for (std::size_t n = 0; n < machine.discs.drives.size(); ++n) {
        const DriveState& drive = machine.discs.drives[n];
        file[sna::drive_cylinders + n] = drive.cylinder;
        if (!drive.disc) continue;
        Bytes payload = encode_disc(*drive.disc);
        payload.insert(payload.begin(), drive.disc->is_write_protected ? 1 : 0);
        append_chunk(file, sna::disc_chunks[n], payload);
    }
    if (machine.tape.tape) append_chunk(file, sna::tape_chunk, machine.tape.tape->file);
}

}  // namespace

Bytes encode_snapshot(const MachineState& machine, SnapshotVersion version, const Roms& roms) {
    const bool v3 = version == SnapshotVersion::v3;
    const ByteView ram = machine.memory.ram;
    // Few emulators take a plain dump of more than 128 KB, but version 2 has no other way.
    const std::size_t dumped = v3 ? std::min(ram.size(), 2 * sna::page_size) : ram.size();

    // Other emulators have to fetch a HALT or a pending prefix again.
    MachineState stored = machine;
    if (has_fetched_ahead(machine.cpu)) --stored.cpu.pc;

    Bytes file(sna::header_size);
    std::ranges::copy(snapshot_signature, file.begin());
    file[sna::version] = static_cast<std::uint8_t>(version);
    sna::for_each_register(stored,
                           [&](int offset, auto value, int) { put(file, offset, value, sizeof value); });
    file[sna::rmr] |= 0x80;
    put(file, sna::dump_kb, dumped / 1024, 2);
    if (version != SnapshotVersion::v1) file[sna::machine_type] = static_cast<std::uint8_t>(machine.model);
    file.insert(file.end(), ram.begin(), ram.begin() + dumped);
    if (!v3) return file;

    put_beam(file, machine.video);
    for (std::size_t start = dumped; start < ram.size(); start += sna::page_size) {
        append_chunk(file, fmt::format("MEM{}", start / sna::page_size), ram.subspan(start, sna::page_size));
    }
    append_roms(file, roms);
    append_media(file, machine);
    append_chunk(file, hidden_state_chunk, encode_hidden_state(machine));
    return file;
}

}  // namespace tribeam
