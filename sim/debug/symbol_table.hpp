#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/symbols.hpp"
#include "debug/source_map.hpp"

namespace tribeam {

// What is known of a program: its symbols, looked up by address too, and its source.
// Code belongs to the nearest label before it in its 16 KB.
class SymbolTable {
public:
    explicit SymbolTable(Symbols labels);
    SymbolTable(SymbolFile symbols, SourceMap source);

    // A label or a constant, in any letter case.
    [[nodiscard]] std::optional<std::uint16_t> value_of(std::string_view name) const;
    // The same, or a number.
    [[nodiscard]] std::optional<std::uint16_t> address_of(std::string_view word) const;
    // "; did you mean NAME?", or nothing.
    [[nodiscard]] std::string suggestion_for(const std::string& name) const;

    [[nodiscard]] std::optional<std::uint16_t> routine_at(std::uint16_t address) const {
        return routines_[address];
    }
    // These two give labels only, and are empty if there is none.
    [[nodiscard]] std::string name_at(std::uint16_t address) const;
    [[nodiscard]] std::string routine_name(std::uint16_t address) const;

    // Empty without a listing.
    [[nodiscard]] const SourceMap& source() const { return source_; }
    // Those that the symbol files ask for.
    [[nodiscard]] const std::vector<std::string>& breakpoints() const { return symbols_.breakpoints; }

private:
    SymbolFile symbols_;
    SourceMap source_;
    Symbols in_lower_case_;
    std::map<std::uint16_t, std::string> names_;
    std::vector<std::optional<std::uint16_t>> routines_;
};

}  // namespace tribeam
