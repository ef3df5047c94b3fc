#pragma once

#include "base/files.hpp"
#include "chips/picture.hpp"

namespace tribeam {

// 768x544 in 8-bit RGB: each line is doubled.
Bytes encode_png(const Picture& picture);

}  // namespace tribeam
