#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>

namespace tribeam {

using Symbols = std::map<std::string, std::uint16_t, std::less<>>;

inline constexpr std::size_t max_symbol_file_bytes = 16 << 20;

// The labels in a symbol file of nm, rasm, WinAPE, pasmo, sjasmplus or SDCC (.noi). Throws InputError if it
// has none.
Symbols parse_symbols(const std::string& name, std::span<const std::uint8_t> file);

}  // namespace tribeam
