#pragma once

// Ramsoft's Compressed Square Wave format, revisions 1.01 and 2.00: the lengths of pulses, in samples.

#include "media/byte_reader.hpp"
#include "media/tape/recorder.hpp"

namespace tribeam {

bool is_csw(ByteView start_of_file);

// These throw InputError.
void play_csw(const std::string& name, ByteView file, Recorder& recorder);
// What follows the header, which a CDT can hold too. The level stays at that of the last pulse.
void play_csw_data(const ByteReader& data, std::int64_t samples_per_second, int compression,
                   Recorder& recorder);

// A file whose first pulse is low.
class CswWriter {
public:
    explicit CswWriter(std::uint32_t samples_per_second);

    void pulse(std::uint32_t samples);
    [[nodiscard]] Bytes finish() &&;

private:
    Bytes file_;
    std::uint32_t pulses_ = 0;
};

}  // namespace tribeam
