#pragma once

#include <memory>
#include <string>

#include "chips/tape/tape.hpp"
#include "media/byte_reader.hpp"

namespace tribeam {

// Enough for 45 minutes of a WAV in CD quality.
inline constexpr std::size_t tape_file_limit = std::size_t{512} << 20;

// Whether it is a CDT, TZX, CSW or WAV. The first 32 bytes tell.
bool is_tape(ByteView start_of_file);

// Throws InputError.
std::shared_ptr<const Tape> decode_tape(const std::string& name, Bytes file, const Warn& warn);

}  // namespace tribeam
