#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>

namespace tribeam {

using Symbols = std::map<std::string, std::uint16_t, std::less<>>;

// The labels in a listing by nm, without constants and section names.
Symbols firmware_symbols(std::span<const std::uint8_t> listing);

}  // namespace tribeam
