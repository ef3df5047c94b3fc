#pragma once

// A CDT is a file of the TZX format, revision 1.20, whose blocks go by their IDs. Kevin Thacker's "Tape-Image
// (.CDT) file format" says which of them a CPC ignores.

#include <vector>

#include "media/byte_reader.hpp"
#include "media/tape/recorder.hpp"

namespace tribeam {

enum class CdtId : std::uint8_t {
    standard_data = 0x10,
    turbo_data = 0x11,
    pure_tone = 0x12,
    pulse_sequence = 0x13,
    pure_data = 0x14,
    direct_recording = 0x15,
    csw_recording = 0x18,
    generalized_data = 0x19,
    pause = 0x20,
    group_start = 0x21,
    group_end = 0x22,
    jump = 0x23,
    loop_start = 0x24,
    loop_end = 0x25,
    call_sequence = 0x26,
    return_from_sequence = 0x27,
    select = 0x28,
    stop_if_48k = 0x2a,
    signal_level = 0x2b,
    text = 0x30,
    message = 0x31,
    archive_info = 0x32,
    hardware_type = 0x33,
    emulation_info = 0x34,
    custom_info = 0x35,
    snapshot = 0x40,
    glue = 0x5a,
};

struct CdtBlock {
    CdtId id;
    ByteView body;       // all that follows the ID
    std::size_t offset;  // of the body in the file
};

// These throw InputError.
std::vector<CdtBlock> split_cdt(const std::string& name, ByteView file, const Warn& warn);
// A block that describes or steers the tape makes no signal.
void play_cdt_signal(CdtId id, ByteReader body, Recorder& recorder);

}  // namespace tribeam
