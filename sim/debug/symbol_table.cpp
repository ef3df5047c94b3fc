#include "debug/symbol_table.hpp"

#include "base/assembler_text.hpp"
#include "base/letter_case.hpp"
#include "base/suggestion.hpp"
#include "chips/memory.hpp"

namespace tribeam {

SymbolTable::SymbolTable(Symbols labels) : SymbolTable{SymbolFile{std::move(labels)}, SourceMap{}} {}

SymbolTable::SymbolTable(SymbolFile symbols, SourceMap source)
    : symbols_{std::move(symbols)}, source_{std::move(source)}, routines_(0x10000) {
    for (const Symbols* some : {&symbols_.labels, &symbols_.constants}) {
        for (const auto& [name, value] : *some) in_lower_case_.emplace(in_lower_case(name), value);
    }
    for (const auto& [name, address] : symbols_.labels) names_.emplace(address, name);
    for (const auto& [address, name] : names_) routines_[address] = address;
    for (std::size_t address = 0; address < routines_.size(); ++address) {
        if (!routines_[address] && address % block_size != 0) routines_[address] = routines_[address - 1];
    }
}

std::optional<std::uint16_t> SymbolTable::value_of(std::string_view name) const {
    for (const Symbols* some : {&symbols_.labels, &symbols_.constants}) {
        if (const auto exact = some->find(name); exact != some->end()) return exact->second;
    }
    const auto alike = in_lower_case_.find(in_lower_case(std::string{name}));
    return alike == in_lower_case_.end() ? std::nullopt : std::optional{alike->second};
}

std::optional<std::uint16_t> SymbolTable::address_of(std::string_view word) const {
    if (const std::optional<std::uint16_t> value = value_of(word)) return value;
    // "each" is a name, though it could be read as &EAC.
    const std::optional<std::int64_t> number =
        is_symbol_name(word) ? std::nullopt : parse_assembler_number(word);
    return number && *number >= 0 && *number <= 0xffff ? std::optional<std::uint16_t>{*number} : std::nullopt;
}

std::string SymbolTable::suggestion_for(const std::string& name) const {
    Words names;
    for (const auto& [known, value] : in_lower_case_) names.push_back(known);
    const std::optional<std::string> nearest = nearest_name(in_lower_case(name), names);
    return nearest ? "; did you mean " + *nearest + "?" : "";
}

std::string SymbolTable::name_at(std::uint16_t address) const {
    const auto name = names_.find(address);
    return name == names_.end() ? std::string{} : name->second;
}

std::string SymbolTable::routine_name(std::uint16_t address) const {
    return routines_[address] ? name_at(*routines_[address]) : std::string{};
}

}  // namespace tribeam
