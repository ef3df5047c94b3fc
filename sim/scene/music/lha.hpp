#pragma once

#include <string>

#include "base/files.hpp"

namespace tribeam {

bool is_lha(const Bytes& bytes);

// The archive's first file. Throws InputError if it is damaged or would be larger than the limit.
Bytes unpack_lha(const std::string& name, Bytes archive, std::size_t limit_bytes);

}  // namespace tribeam
