#include "debug/edits.hpp"

#include <fmt/core.h>

#include <sstream>

#include "base/assembler_text.hpp"
#include "base/input_error.hpp"

namespace tribeam {
namespace {

template <auto Member>
constexpr Z80Register whole_register(const char* name, int highest = 0xffff) {
    return {name, highest, [](const Z80State& cpu) -> int { return cpu.*Member; },
            [](Z80State& cpu, int value) { cpu.*Member = value; }};
}

template <auto Get, auto Set>
constexpr Z80Register register_pair(const char* name) {
    return {name, 0xffff, [](const Z80State& cpu) -> int { return (cpu.*Get)(); },
            [](Z80State& cpu, int value) { (cpu.*Set)(value); }};
}

void jump_to(Z80State& cpu, int address) {
    cpu.pc = address;
    cpu.halted = false;
    cpu.prefix = Z80Prefix::none;
}

constexpr auto editable_registers = std::to_array<Z80Register>({
    register_pair<&Z80State::af, &Z80State::set_af>("AF"),
    register_pair<&Z80State::bc, &Z80State::set_bc>("BC"),
    register_pair<&Z80State::de, &Z80State::set_de>("DE"),
    register_pair<&Z80State::hl, &Z80State::set_hl>("HL"),
    whole_register<&Z80State::af_alt>("AF'"),
    whole_register<&Z80State::bc_alt>("BC'"),
    whole_register<&Z80State::de_alt>("DE'"),
    whole_register<&Z80State::hl_alt>("HL'"),
    whole_register<&Z80State::ix>("IX"),
    whole_register<&Z80State::iy>("IY"),
    whole_register<&Z80State::sp>("SP"),
    {"PC", 0xffff, [](const Z80State& cpu) -> int { return cpu.pc; }, jump_to},
    whole_register<&Z80State::i>("I", 0xff),
    whole_register<&Z80State::r>("R", 0xff),
    whole_register<&Z80State::im>("IM", 2),
    {"IFF", 1, [](const Z80State& cpu) -> int { return cpu.iff1; },
     [](Z80State& cpu, int value) { cpu.iff1 = cpu.iff2 = value != 0; }},
});

std::optional<int> number_up_to(const std::string& text, int highest, int base) {
    const std::optional<std::int64_t> number = parse_integer(without_blanks(text), base);
    return number && *number >= 0 && *number <= highest ? std::optional<int>{*number} : std::nullopt;
}

InputError is_not(const std::string& place, const std::string& text, const std::string& wanted) {
    return {place, fmt::format("'{}' is not {}", printable(without_blanks(text), 40), wanted)};
}

}  // namespace

std::span<const Z80Register> z80_registers() {
    return editable_registers;
}

int parse_hex_value(const std::string& place, const std::string& text, int highest,
                    const SymbolTable& symbols) {
    if (const std::optional<int> number = number_up_to(text, highest, 16)) return *number;
    // 40000 is too much in hexadecimal, and must not be taken for decimal instead.
    const std::optional<std::uint16_t> symbol =
        parse_integer(without_blanks(text)) ? std::nullopt : symbols.address_of(without_blanks(text));
    if (symbol && *symbol <= highest) return *symbol;
    throw is_not(place, text, fmt::format("a symbol or a hexadecimal number up to {:X}", highest));
}

Bytes parse_hex_bytes(const std::string& place, const std::string& text) {
    Bytes bytes;
    std::istringstream words{replaced(text, ",", " ")};
    for (std::string word; words >> word;) {
        const bool is_run = word.size() % 2 == 0 && is_hexadecimal(word);
        const std::size_t digits = is_run ? 2 : word.size();
        for (std::size_t at = 0; at < word.size(); at += digits) {
            const std::optional<int> byte = number_up_to(word.substr(at, digits), 0xff, 16);
            if (!byte) throw is_not(place, word, "a hexadecimal byte");
            bytes.push_back(*byte);
        }
    }
    if (bytes.empty()) throw InputError{place, "type one or more hexadecimal bytes"};
    return bytes;
}

std::uint8_t parse_crtc_value(int index, const std::string& text) {
    const int mask = Crtc::register_masks.at(index);
    const std::optional<int> value = number_up_to(text, mask, 10);
    if (value && (*value & ~mask) == 0) return *value;
    throw is_not(fmt::format("R{}", index), text,
                 (mask & (mask + 1)) == 0 ? fmt::format("a number from 0 to {}", mask)
                                          : fmt::format("a number within the bits of &{:02X}", mask));
}

std::uint8_t parse_ink(const std::string& place, const std::string& text) {
    constexpr int ink_command = 0x40;
    const std::optional<int> value = number_up_to(text, ink_command + 31, 10);
    if (value && *value < colour_count) return hardware_colour_of(*value);
    if (value && *value >= ink_command) return *value - ink_command;
    throw is_not(place, text, "a firmware colour from 0 to 26, or a hardware colour from &40 to &5F");
}

std::vector<MemoryView> MemoryView::all_of(const Memory& memory) {
    std::vector<MemoryView> views{MemoryView{}, MemoryView{1}};
    for (std::size_t block = 4; block < memory.state().ram.size() / block_size; ++block)
        views.push_back(MemoryView{static_cast<int>(block)});
    return views;
}

std::string MemoryView::name() const {
    if (!second_block_) return "as the Z80 reads";
    if (*second_block_ == 1) return "&C0: base RAM";
    return fmt::format("&{:02X}: RAM {} at 4000", 0xc4 + (*second_block_ / 4 - 1) * 8 + *second_block_ % 4,
                       *second_block_);
}

std::uint8_t MemoryView::peek(Memory& memory, std::uint16_t address) const {
    return second_block_ ? memory.state().ram[physical(memory, address)] : memory.peek(address);
}

std::uint32_t MemoryView::physical(const Memory& memory, std::uint16_t address) const {
    if (!second_block_) return memory.physical(address);
    return address / block_size == 1 ? *second_block_ * block_size + address % block_size : address;
}

void MemoryView::poke(const Memory& memory, std::uint16_t address, const Bytes& bytes,
                      MemoryState& state) const {
    for (const std::uint8_t byte : bytes) {
        if (!second_block_ && memory.rom_enabled_in(address / block_size))
            throw InputError{fmt::format("&{:04X}", address),
                             "that is ROM; to change the RAM under it, choose a bank in the Memory panel"};
        state.ram[physical(memory, address++)] = byte;
    }
}

}  // namespace tribeam
