#pragma once

#include <span>
#include <string>

#include "base/files.hpp"

namespace tribeam {

// Eight bytes for each character from the space to the tilde.
inline constexpr std::size_t font_size = 95 * 8;

// Reads 16 KB as 25 rows of 80 characters in mode 2. A cell that is none of the font's reads as a space.
// Rows lose their trailing spaces, and empty ones are left out.
std::string screen_text(std::span<const std::uint8_t> screen, std::span<const std::uint8_t> font);

}  // namespace tribeam
