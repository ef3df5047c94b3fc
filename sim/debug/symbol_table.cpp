#include "debug/symbol_table.hpp"

#include <strings.h>

#include "base/text.hpp"
#include "chips/memory.hpp"

namespace tribeam {

SymbolTable::SymbolTable(Symbols symbols) : symbols_{std::move(symbols)}, routines_(0x10000) {
    for (const auto& [name, address] : symbols_) names_.emplace(address, name);
    for (const auto& [address, name] : names_) routines_[address] = address;
    for (std::size_t address = 0; address < routines_.size(); ++address) {
        if (!routines_[address] && address % block_size != 0) routines_[address] = routines_[address - 1];
    }
}

std::optional<std::uint16_t> SymbolTable::address_of(std::string_view word) const {
    if (const auto exact = symbols_.find(word); exact != symbols_.end()) return exact->second;
    const std::string wanted{word};
    for (const auto& [name, address] : symbols_) {
        if (strcasecmp(name.c_str(), wanted.c_str()) == 0) return address;
    }
    const std::optional<std::int64_t> number = parse_integer(word);
    return number && *number >= 0 && *number <= 0xffff ? std::optional<std::uint16_t>{*number} : std::nullopt;
}

std::string SymbolTable::name_at(std::uint16_t address) const {
    const auto name = names_.find(address);
    return name == names_.end() ? std::string{} : name->second;
}

std::string SymbolTable::routine_name(std::uint16_t address) const {
    return routines_[address] ? name_at(*routines_[address]) : std::string{};
}

}  // namespace tribeam
