#include "base/rasm_symbols.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/assembler_text.hpp"
#include "base/letter_case.hpp"

namespace tribeam {
namespace {

std::optional<std::uint16_t> record_address(const Words& words, std::size_t index) {
    const std::optional<std::int64_t> value =
        index < words.size() ? parse_integer(words[index]) : std::nullopt;
    return value && *value >= 0 && *value <= 0xffff ? std::optional<std::uint16_t>{*value} : std::nullopt;
}

// After BANKSET, rasm gives the first of the four banks. Code is often moved within the base RAM.
std::string test_of_bank(int bank) {
    if (bank < 4) return " if pc_bank >= 0 && pc_bank < 4";
    if (bank % 4 == 0) return fmt::format(" if pc_bank >= {} && pc_bank < {}", bank, bank + 4);
    return fmt::format(" if pc_bank == {}", bank);
}

std::string plain_breakpoint(const Words& words, std::uint16_t address, BreakpointBanks banks) {
    std::string place = fmt::format("&{:04X}", address);
    const std::optional<std::uint16_t> bank = record_address(words, 2);
    if (!bank || banks == BreakpointBanks::ignored) return place;
    return place + (words[0] == "rombrk" ? fmt::format(" if pc_rom == {}", *bank) : test_of_bank(*bank));
}

// "MEM,RW,STOP,addr=32768,mask=65535,size=4,value=0,valmask=0,name=x,condition="A==5",step=0"
class AceBreakpoint {
public:
    explicit AceBreakpoint(std::string_view text) : fields_{split_at(text, ",")} {}

    // One for each way of access. None for a watch, which does not stop.
    [[nodiscard]] Words conditions() const {
        if (fields_.size() < 3 || fields_[2] != "STOP") return {};
        if (fields_[0] == "EXEC") return {condition("pc")};
        const bool is_port = fields_[0] == "IO";
        Words both;
        if (fields_[1] != "WRITE") both.push_back(condition(is_port ? "in" : "read"));
        if (fields_[1] != "READ") both.push_back(condition(is_port ? "out" : "write"));
        return both;
    }

private:
    [[nodiscard]] std::string text(const std::string& key) const {
        const auto field =
            std::ranges::find_if(fields_, [&](const std::string& one) { return one.starts_with(key + "="); });
        return field == fields_.end() ? "" : replaced(field->substr(key.size() + 1), "\"", "");
    }

    [[nodiscard]] int number(const std::string& key, int usual) const {
        return static_cast<int>(parse_integer(text(key)).value_or(usual) & 0xffff);
    }

    [[nodiscard]] std::string condition(const std::string& kind) const {
        const int mask = number("mask", 0xffff);
        const int first = number("addr", 0) & mask;
        const int last = std::min(first + std::max(number("size", 1), 1) - 1, 0xffff);
        const bool is_port = kind == "in" || kind == "out";
        std::string when = fmt::format("{}:&{:04X}-&{:04X}", kind, first, last);
        Words tests;
        if (is_port || mask != 0xffff) {
            when = is_port ? kind : kind + ":&0000-&FFFF";
            const std::string masked = fmt::format("(bus_address & &{:04X})", mask);
            tests.push_back(first == last
                                ? fmt::format("{} == &{:04X}", masked, first)
                                : fmt::format("{0} >= &{1:04X} && {0} <= &{2:04X}", masked, first, last));
        }
        if (const int bits = number("valmask", 0); bits != 0 && kind != "pc")
            tests.push_back(fmt::format("(bus_data & &{:02X}) == &{:02X}", bits, number("value", 0) & bits));
        if (const std::string own = text("condition"); !own.empty())
            tests.push_back(tests.empty() ? own : "(" + own + ")");
        return tests.empty() ? when : fmt::format("{} if {}", when, fmt::join(tests, " && "));
    }

    Words fields_;
};

}  // namespace

bool starts_with_rasm_record(std::string_view line) {
    const std::size_t end = line.find(';');
    const Words words = split_at(line.substr(0, end));
    if (end == std::string_view::npos || words.size() < 2) return false;
    if (words[0] == "acebreak") return words[1].find(",addr=") != std::string::npos;
    // These words are good names for labels too, as in "label equ 5 ;".
    static const Words kinds{"label", "romlabel", "alias", "brk", "rombrk", "comz", "romcomz"};
    return words.size() > 2 && std::ranges::count(kinds, words[0]) > 0 && parse_integer(words[2]) &&
           in_lower_case(words[1]) != "equ" && words[1] != "=";
}

SymbolFile parse_rasm_records(std::string_view text, BreakpointBanks banks) {
    SymbolFile file;
    for (const std::string& raw : split_at(text, ";")) {
        const std::string record = cleaned_line(raw);
        const Words words = split_at(record);
        if (words.size() < 2) continue;
        const std::string& kind = words[0];
        if (const auto address = record_address(words, 1); address && (kind == "brk" || kind == "rombrk"))
            file.breakpoints.push_back(plain_breakpoint(words, *address, banks));
        if (kind == "acebreak") {
            for (const std::string& one : AceBreakpoint{record.substr(record.find(words[1]))}.conditions())
                file.breakpoints.push_back(one);
        }
        const std::optional<std::uint16_t> value = record_address(words, 2);
        if (!value || !is_symbol_name(words[1])) continue;
        // A macro's labels start with @, and would cut their routine into pieces.
        if (kind == "label" || kind == "romlabel")
            (words[1].starts_with('@') ? file.constants : file.labels).emplace(words[1], *value);
        if (kind == "alias") file.constants.emplace(words[1], *value);
    }
    return file;
}

}  // namespace tribeam
