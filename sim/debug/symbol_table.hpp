#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/symbols.hpp"

namespace tribeam {

// Symbols, looked up by address too. Code belongs to the nearest symbol before it in its 16 KB.
class SymbolTable {
public:
    explicit SymbolTable(Symbols symbols);

    // A number, or a symbol in any letter case.
    [[nodiscard]] std::optional<std::uint16_t> address_of(std::string_view word) const;
    [[nodiscard]] std::optional<std::uint16_t> routine_at(std::uint16_t address) const {
        return routines_[address];
    }
    // These two are empty if there is none.
    [[nodiscard]] std::string name_at(std::uint16_t address) const;
    [[nodiscard]] std::string routine_name(std::uint16_t address) const;

private:
    Symbols symbols_;
    std::map<std::uint16_t, std::string> names_;
    std::vector<std::optional<std::uint16_t>> routines_;
};

}  // namespace tribeam
