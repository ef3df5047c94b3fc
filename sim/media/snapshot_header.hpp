#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "chips/crtc.hpp"

// The layout of an SNA file, for its reader and its writer.
namespace tribeam::sna {

inline constexpr std::size_t header_size = 0x100;
inline constexpr std::size_t page_size = 0x10000;

inline constexpr int version = 0x10;
inline constexpr int rmr = 0x40;
inline constexpr int dump_kb = 0x6b;
inline constexpr int machine_type = 0x6d;
inline constexpr int disc_motor = 0x9c;
inline constexpr int drive_cylinders = 0x9d;
inline constexpr int crtc_type = 0xa4;
inline constexpr int adjust_count = 0xad;
inline constexpr int crtc_flags = 0xb0;
inline constexpr int vsync_delay = 0xb2;

inline constexpr int unknown_machine = 3;

inline constexpr std::string_view lower_rom_chunk = "LOWR";
inline constexpr std::string_view upper_rom_chunk = "RM";  // and the ROM's number, in two hexadecimal digits
// Our own; docs/files.md has their formats.
inline constexpr std::array<std::string_view, 2> disc_chunks{"TRDA", "TRDB"};
inline constexpr std::string_view tape_chunk = "TRTP";

inline constexpr int flag_vsync = 0x01;
inline constexpr int flag_hsync = 0x02;
inline constexpr int flag_adjust = 0x80;

// These call field(offset, member, mask) for each member that has bytes of its own, low byte first.

template <typename Machine, typename Field>
void for_each_register(Machine& machine, Field field) {
    auto& cpu = machine.cpu;
    int offset = 0x11;
    for (auto* byte : {&cpu.f, &cpu.a, &cpu.c, &cpu.b, &cpu.e, &cpu.d, &cpu.l, &cpu.h, &cpu.r, &cpu.i}) {
        field(offset++, *byte, 0xff);
    }
    field(0x1b, cpu.iff1, 1);
    field(0x1c, cpu.iff2, 1);
    field(0x1d, cpu.ix, 0xffff);
    field(0x1f, cpu.iy, 0xffff);
    field(0x21, cpu.sp, 0xffff);
    field(0x23, cpu.pc, 0xffff);
    field(0x25, cpu.im, 3);
    field(0x26, cpu.af_alt, 0xffff);
    field(0x28, cpu.bc_alt, 0xffff);
    field(0x2a, cpu.de_alt, 0xffff);
    field(0x2c, cpu.hl_alt, 0xffff);

    auto& gate_array = machine.video.gate_array;
    field(0x2e, gate_array.pen, 0x1f);
    for (int pen = 0; pen < 17; ++pen) field(0x2f + pen, gate_array.inks[pen], 0x1f);
    field(rmr, gate_array.rmr, 0x0f);
    field(0x41, machine.memory.configuration, 0x3f);
    field(0x42, machine.video.crtc.index, 0x1f);
    for (int n = 0; n < 16; ++n) field(0x43 + n, machine.video.crtc.r[n], Crtc::register_masks[n]);
    field(0x55, machine.memory.upper_rom, 0xff);
    for (int port = 0; port < 3; ++port) field(0x56 + port, machine.ppi.latches[port], 0xff);
    field(0x59, machine.ppi.control, 0xff);
    field(0x5a, machine.psg.index, 0xff);
    for (int n = 0; n < 16; ++n) field(0x5b + n, machine.psg.r[n], 0xff);
}

// Version 3 only.
template <typename Video, typename Field>
void for_each_counter(Video& video, Field field) {
    field(0xa9, video.crtc.c0, 0xff);
    field(0xab, video.crtc.c4, 0x7f);
    field(0xac, video.crtc.c9, 0x1f);
    field(adjust_count, video.crtc.c5, 0x1f);
    field(0xae, video.crtc.c3l, 0x0f);
    field(0xaf, video.crtc.c3h, 0x0f);
    field(0xb3, video.gate_array.interrupt_lines, 0x3f);
    field(0xb4, video.gate_array.interrupt, 1);
}

}  // namespace tribeam::sna
