#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace tribeam {

using Symbols = std::map<std::string, std::uint16_t, std::less<>>;

inline constexpr std::size_t max_symbol_file_bytes = 16 << 20;

// What an assembler tells a debugger about a program.
struct SymbolFile {
    Symbols labels{};
    // They can be named in a condition, but no code belongs to them.
    Symbols constants{};
    // Each as --break takes it.
    std::vector<std::string> breakpoints{};

    // The other's symbols take the place of those with the same names.
    void overlay(const SymbolFile& other);
};

// docs/conditions.md lists the forms. Throws InputError if the file has none of them.
SymbolFile parse_symbol_file(const std::string& name, std::span<const std::uint8_t> file);

// Its labels alone.
Symbols parse_symbols(const std::string& name, std::span<const std::uint8_t> file);

}  // namespace tribeam
