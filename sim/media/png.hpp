#pragma once

#include "base/files.hpp"
#include "chips/picture.hpp"

namespace tribeam {

// 768x544 pixels of red, green and blue: a picture with each line doubled.
using Screenshot = std::vector<std::array<std::uint8_t, 3>>;

Bytes encode_png(const Screenshot& screenshot);
Bytes encode_png(const Picture& picture);
// Throws InputError.
Screenshot decode_png(const std::string& name, const Bytes& file);

}  // namespace tribeam
