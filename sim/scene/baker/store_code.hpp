#pragma once

#include "scene/baker/piece.hpp"

namespace tribeam {

// Z80 code that makes the changes. It starts with H at their 2 KB, may move SP, and ends with JP (IY).
Piece store_code(const Difference& difference);

}  // namespace tribeam
