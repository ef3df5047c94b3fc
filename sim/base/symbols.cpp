#include "base/symbols.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/assembler_text.hpp"
#include "base/input_error.hpp"
#include "base/letter_case.hpp"
#include "base/rasm_symbols.hpp"

namespace tribeam {
namespace {

// A file may have a title, and a few headings.
constexpr int most_strange_lines = 8;

// What one line of a symbol file says.
struct SymbolLine {
    enum Kind : std::uint8_t {
        label,
        constant,
        banked,  // a label, as BANK:ADDRESS NAME
        listed,  // ADDRESS NAME, which is a constant in a file whose labels have banks
        breakpoint,
        remark,
    };

    Kind kind = remark;
    std::string name{};
    std::int64_t value = 0;
};

using MaybeSymbol = std::optional<SymbolLine>;

MaybeSymbol symbol_line(SymbolLine::Kind kind, const std::string& name, std::optional<std::int64_t> value) {
    return value && is_symbol_name(name) ? MaybeSymbol{{kind, name, *value}} : std::nullopt;
}

// Caprice32 and VICE: "al $4000 .name". Caprice32 also has "b" for a breakpoint and "d" for a place to
// disassemble from.
MaybeSymbol caprice_line(const Words& words) {
    const std::string& last = words.back();
    if (words[0] == "al" && words.size() >= 3 && last.starts_with('.'))
        return symbol_line(SymbolLine::label, last.substr(1), parse_integer(words[words.size() - 2], 16));
    if (words.size() != 2 || !last.starts_with('$')) return std::nullopt;
    if (words[0] == "b") return symbol_line(SymbolLine::breakpoint, "b", parse_integer(last));
    return words[0] == "d" ? MaybeSymbol{SymbolLine{}} : std::nullopt;
}

// "00004000 T name", where the kind A is a constant. A name with a dot is a section's, and U has no value.
MaybeSymbol nm_line(const Words& words) {
    if (words.size() == 2 && words[0] == "U") return SymbolLine{};
    if (words.size() != 3 || words[1].size() != 1 || !is_symbol_name(words[1])) return std::nullopt;
    if (words[2].starts_with('.')) return SymbolLine{};
    return symbol_line(in_lower_case(words[1]) == "a" ? SymbolLine::constant : SymbolLine::label, words[2],
                       parse_integer(words[0], 16));
}

// SDCC's linker adds the start (s__) and the length (l__) of each area.
SymbolLine::Kind sdcc_kind(const std::string& name) {
    const bool is_area = name.starts_with("s__") || name.starts_with("l__") || name.starts_with(".__");
    return is_area ? SymbolLine::constant : SymbolLine::label;
}

// SDCC's .noi: "DEF name 0x4000".
MaybeSymbol noice_line(const Words& words) {
    if (words[0] == "LOAD" && !parse_assembler_number(words.back())) return SymbolLine{};
    if (words.size() != 3 || words[0] != "DEF") return std::nullopt;
    // Lines of C have names such as "C$main.c$12", and would cut their routine into pieces.
    if (words[1].find('$') != std::string::npos) return SymbolLine{};
    return symbol_line(sdcc_kind(words[1]), words[1], parse_integer(words[2]));
}

// "name EQU 4000H", "name = $4000" and "name #4000". rasm adds a bank and a kind, of which L is a label.
// z88dk says "addr" or "const" in a comment.
MaybeSymbol name_first_line(Words words, const Words& comment) {
    if (words.size() > 2 && in_lower_case(words[1]) == "equ") words.erase(words.begin() + 1);
    const bool has_bank = words.size() > 2 && words[2].starts_with('B') && parse_integer(words[2].substr(1));
    if (words.size() < 2 || words.size() > (has_bank ? 4 : 2)) return std::nullopt;
    const bool is_constant =
        (words.size() == 4 && words[3] != "L") || (!comment.empty() && comment[0] == "const");
    return symbol_line(is_constant ? SymbolLine::constant : SymbolLine::label, words[0],
                       parse_assembler_number(words[1]));
}

// "0:4000 name" and "4000 name".
MaybeSymbol address_first_line(const Words& words, bool has_colon) {
    if (words.size() == 3 && has_colon && parse_integer(words[0], 16))
        return symbol_line(SymbolLine::banked, words[2], parse_integer(words[1], 16));
    if (words.size() != 2 || words[0].size() < 4) return std::nullopt;
    return symbol_line(SymbolLine::listed, words[1], parse_integer(words[0], 16));
}

MaybeSymbol read_symbol_line(std::string_view line) {
    const std::string_view code = line.substr(0, line.find(';'));
    const Words words = split_at(code, " \t:=,");
    if (words.empty()) return SymbolLine{};
    const bool has_colon = code.find(':') != std::string_view::npos;
    for (const MaybeSymbol& symbol :
         {caprice_line(words), has_colon ? std::nullopt : nm_line(words), noice_line(words),
          name_first_line(words, split_at(line.substr(code.size()), " \t;,")),
          address_first_line(words, has_colon)}) {
        if (symbol) return symbol;
    }
    return std::nullopt;
}

// The map of SDCC's linker has "00004000  name  module" among its tables of areas and files.
SymbolFile read_sdcc_map(const Words& lines) {
    SymbolFile file;
    for (const std::string& line : lines) {
        const Words words = split_at(line);
        if (words.size() < 2 || words.size() > 3 || words[0].size() != 8) continue;
        const std::optional<std::int64_t> value = parse_integer(words[0], 16);
        if (!value || *value > 0xffff || words[1].find('$') != std::string::npos) continue;
        (sdcc_kind(words[1]) == SymbolLine::label ? file.labels : file.constants).emplace(words[1], *value);
    }
    return file;
}

std::vector<SymbolLine> read_symbol_lines(const std::string& name, const Words& lines) {
    std::vector<SymbolLine> symbols;
    std::vector<std::size_t> strange;
    for (std::size_t n = 0; n < lines.size(); ++n) {
        const MaybeSymbol symbol = read_symbol_line(lines[n]);
        if (!symbol) strange.push_back(n);
        if (symbol && symbol->kind != SymbolLine::remark) symbols.push_back(*symbol);
    }
    // A source file or a listing has a few lines that look like symbols, such as "org #4000".
    if (!symbols.empty() && strange.size() > symbols.size() + most_strange_lines) {
        throw InputError{fmt::format("{}, line {}", name, strange[0] + 1),
                         fmt::format("'{}' is not a symbol, nor are most lines; a listing goes to --listing",
                                     printable(without_blanks(lines[strange[0]]), 40))};
    }
    return symbols;
}

// sjasmplus's LABELSLIST looks like rasm's -sz, but "02:0019" is an offset in page 2.
bool has_offsets_in_pages(const Words& lines, const std::vector<SymbolLine>& symbols) {
    const auto is_offset = [](const SymbolLine& symbol) {
        return symbol.kind != SymbolLine::banked || symbol.value < 0x4000;
    };
    const auto has_padded_page = [](const std::string& line) {
        return line.find(':') == 2 && line[0] == '0';
    };
    return std::ranges::all_of(symbols, is_offset) && std::ranges::any_of(lines, has_padded_page);
}

SymbolFile read_symbol_list(const std::string& name, const Words& lines) {
    const std::vector<SymbolLine> symbols = read_symbol_lines(name, lines);
    const bool has_banks = std::ranges::count(symbols, SymbolLine::banked, &SymbolLine::kind) > 0;
    if (has_banks && has_offsets_in_pages(lines, symbols))
        throw InputError{name, "these look like offsets in pages, not addresses; use sjasmplus's --sym"};
    SymbolFile file;
    for (const auto& [kind, symbol, value] : symbols) {
        if (value < 0 || value > 0xffff) continue;
        if (kind == SymbolLine::breakpoint) {
            file.breakpoints.push_back(fmt::format("&{:04X}", value));
        } else {
            const bool is_label = has_banks ? kind == SymbolLine::banked : kind != SymbolLine::constant;
            (is_label ? file.labels : file.constants).emplace(symbol, value);
        }
    }
    return file;
}

SymbolFile read_any_symbols(const std::string& name, const Words& lines) {
    const auto names_sdcc = [](const std::string& line) { return line.starts_with("ASxxxx Linker"); };
    if (std::ranges::any_of(lines, names_sdcc)) return read_sdcc_map(lines);
    if (std::ranges::none_of(lines, starts_with_rasm_record)) return read_symbol_list(name, lines);
    // rasm rounds the breakpoints' banks to 0 or 1 before it writes this file.
    SymbolFile file;
    for (const std::string& line : lines) file.overlay(parse_rasm_records(line, BreakpointBanks::ignored));
    return file;
}

}  // namespace

void SymbolFile::overlay(const SymbolFile& other) {
    for (const auto& [name, value] : other.constants) {
        constants[name] = value;
        labels.erase(name);
    }
    for (const auto& [name, address] : other.labels) {
        labels[name] = address;
        constants.erase(name);
    }
    breakpoints.insert(breakpoints.end(), other.breakpoints.begin(), other.breakpoints.end());
}

SymbolFile parse_symbol_file(const std::string& name, std::span<const std::uint8_t> file) {
    SymbolFile symbols = read_any_symbols(name, assembler_lines(name, file));
    if (symbols.labels.empty() && symbols.constants.empty() && symbols.breakpoints.empty())
        throw InputError{
            name, "no symbols in it; expected lines such as NAME #4000, NAME EQU 4000H or 4000 T NAME"};
    return symbols;
}

Symbols parse_symbols(const std::string& name, std::span<const std::uint8_t> file) {
    return parse_symbol_file(name, file).labels;
}

}  // namespace tribeam
