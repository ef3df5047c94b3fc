#pragma once

#include "media/byte_reader.hpp"
#include "media/tape/recorder.hpp"

namespace tribeam {

bool is_cdt(ByteView start_of_file);

// Follows its jumps, loops and calls, and returns how many blocks the file has. Throws InputError.
int play_cdt(const std::string& name, ByteView file, Recorder& recorder, const Warn& warn);

}  // namespace tribeam
