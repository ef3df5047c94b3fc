#pragma once

// The µPD765A's commands and status bits, with the data sheet's names ("Instruction Set", "Status Register
// Identification").

#include <cstdint>

namespace tribeam::upd765 {

enum class Command : std::uint8_t {
    invalid = 0x00,
    read_track = 0x02,
    specify = 0x03,
    sense_drive_status = 0x04,
    write_data = 0x05,
    read_data = 0x06,
    recalibrate = 0x07,
    sense_interrupt_status = 0x08,
    write_deleted_data = 0x09,
    read_id = 0x0a,
    read_deleted_data = 0x0c,
    format_track = 0x0d,
    seek = 0x0f,
    scan_equal = 0x11,
    scan_low_or_equal = 0x19,
    scan_high_or_equal = 0x1d,
};

// In a command's first byte.
inline constexpr std::uint8_t mt = 0x80;  // multi-track
inline constexpr std::uint8_t mf = 0x40;  // MFM
inline constexpr std::uint8_t sk = 0x20;  // skip

// In its second byte, and in ST0 and ST3.
inline constexpr std::uint8_t hd = 0x04;  // head
inline constexpr std::uint8_t us = 0x03;  // unit select

// The places of a command's bytes.
namespace at {
inline constexpr int code = 0, unit = 1, c = 2, h = 3, r = 4, n = 5, eot = 6, dtl = 8, stp = 8;
inline constexpr int ncn = 2;
inline constexpr int format_n = 2, format_sc = 3, format_gpl = 4, format_d = 5;
}  // namespace at

namespace msr {
inline constexpr std::uint8_t rqm = 0x80;  // request for master
inline constexpr std::uint8_t dio = 0x40;  // the processor is to read
inline constexpr std::uint8_t exm = 0x20;  // execution mode
inline constexpr std::uint8_t cb = 0x10;   // controller busy
}  // namespace msr

namespace st0 {
inline constexpr std::uint8_t normal = 0x00;
inline constexpr std::uint8_t abnormal = 0x40;
inline constexpr std::uint8_t invalid = 0x80;
inline constexpr std::uint8_t ready_changed = 0xc0;
inline constexpr std::uint8_t se = 0x20;  // seek end
inline constexpr std::uint8_t ec = 0x10;  // equipment check
inline constexpr std::uint8_t nr = 0x08;  // not ready
}  // namespace st0

namespace st1 {
inline constexpr std::uint8_t en = 0x80;  // end of cylinder
inline constexpr std::uint8_t de = 0x20;  // data error, in an ID or a data field
inline constexpr std::uint8_t overrun = 0x10;
inline constexpr std::uint8_t nd = 0x04;  // no data
inline constexpr std::uint8_t nw = 0x02;  // not writable
inline constexpr std::uint8_t ma = 0x01;  // missing address mark
}  // namespace st1

namespace st2 {
inline constexpr std::uint8_t cm = 0x40;  // control mark
inline constexpr std::uint8_t dd = 0x20;  // data error in a data field
inline constexpr std::uint8_t wc = 0x10;  // wrong cylinder
inline constexpr std::uint8_t sh = 0x08;  // scan equal hit
inline constexpr std::uint8_t sn = 0x04;  // scan not satisfied
inline constexpr std::uint8_t bc = 0x02;  // bad cylinder
inline constexpr std::uint8_t md = 0x01;  // missing address mark in a data field
}  // namespace st2

namespace st3 {
inline constexpr std::uint8_t wp = 0x40;  // write protected
inline constexpr std::uint8_t ry = 0x20;  // ready
inline constexpr std::uint8_t t0 = 0x10;  // track 0
inline constexpr std::uint8_t ts = 0x08;  // two-side
}  // namespace st3

// With its first byte. 1 for an invalid one.
constexpr int bytes_in(Command command) {
    switch (command) {
    case Command::sense_drive_status:
    case Command::recalibrate:
    case Command::read_id: return 2;
    case Command::specify:
    case Command::seek: return 3;
    case Command::format_track: return 6;
    case Command::read_track:
    case Command::write_data:
    case Command::read_data:
    case Command::write_deleted_data:
    case Command::read_deleted_data:
    case Command::scan_equal:
    case Command::scan_low_or_equal:
    case Command::scan_high_or_equal: return 9;
    default: return 1;
    }
}

// The commands that load the head and give seven result bytes.
constexpr bool uses_head(Command command) {
    return bytes_in(command) >= 6 || command == Command::read_id;
}

constexpr bool is_scan(Command command) {
    return command == Command::scan_equal || command == Command::scan_low_or_equal ||
           command == Command::scan_high_or_equal;
}

constexpr bool is_write(Command command) {
    return command == Command::write_data || command == Command::write_deleted_data;
}

constexpr bool takes_data(Command command) {
    return is_write(command) || is_scan(command) || command == Command::format_track;
}

// Measured: MT, MF and SK are allowed on every command that uses the head, and make any other invalid.
constexpr Command command_of(std::uint8_t code) {
    const auto command = static_cast<Command>(code & ~(mt | mf | sk));
    const bool exists = bytes_in(command) > 1 || command == Command::sense_interrupt_status;
    return exists && (uses_head(command) || static_cast<Command>(code) == command) ? command
                                                                                   : Command::invalid;
}

}  // namespace tribeam::upd765
