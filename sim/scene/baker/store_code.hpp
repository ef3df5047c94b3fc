#pragma once

#include <optional>

#include "scene/baker/piece.hpp"

namespace tribeam {

// Z80 code that makes the changes. It starts with H at their 2 KB, may move SP, and ends with JP (IY).
// Given a stack, it is safe under interrupts, and leaves SP there.
Piece store_code(const PageChange& difference, std::optional<std::uint16_t> stack);

}  // namespace tribeam
