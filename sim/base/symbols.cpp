#include "base/symbols.hpp"

#include <sstream>

namespace tribeam {

Symbols firmware_symbols(std::span<const std::uint8_t> listing) {
    std::istringstream lines{std::string{listing.begin(), listing.end()}};
    Symbols symbols;
    unsigned long value = 0;
    char type = 0;
    std::string name;
    while (lines >> std::hex >> value >> type >> name) {
        const bool constant = type == 'a' || type == 'A';
        if (!constant && !name.starts_with('.')) symbols.emplace(name, static_cast<std::uint16_t>(value));
    }
    return symbols;
}

}  // namespace tribeam
