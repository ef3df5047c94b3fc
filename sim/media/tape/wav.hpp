#pragma once

#include "base/files.hpp"
#include "media/byte_reader.hpp"

namespace tribeam {

bool is_wav(ByteView start_of_file);

// The square wave that a deck would make of the recording's loudest channel. Throws InputError.
Bytes csw_of_wav(const std::string& name, ByteView file, const Warn& warn);

}  // namespace tribeam
