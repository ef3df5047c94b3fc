#pragma once

// What a user can change in a machine, and how the values are typed. Bad text throws InputError.

#include <span>
#include <string>

#include "chips/machine_state.hpp"
#include "debug/symbol_table.hpp"

namespace tribeam {

struct Z80Register {
    const char* name;
    int highest;
    int (*get)(const Z80State&);
    void (*set)(Z80State&, int);
};

std::span<const Z80Register> z80_registers();

// Hexadecimal, with or without a prefix, as the panels show it. Or else a symbol.
int parse_hex_value(const std::string& place, const std::string& text, int highest,
                    const SymbolTable& symbols);
// "3E 4C", "3e4c" or "&3E,&4C".
Bytes parse_hex_bytes(const std::string& place, const std::string& text);
// Decimal unless it has a prefix. It must have no bit that the register lacks.
std::uint8_t parse_crtc_value(int index, const std::string& text);
// The firmware's number, or the byte for the Gate Array, from &40 to &5F. Returns the hardware colour.
std::uint8_t parse_ink(const std::string& place, const std::string& text);

// 64 KB of addresses: as the Z80 reads them now, or the RAM that one configuration would give it.
class MemoryView {
public:
    // The Z80's own, and then those that reach each block of RAM: &C0, &C4 to &C7, &CC to &CF and so on.
    static std::vector<MemoryView> all_of(const Memory& memory);

    MemoryView() = default;

    [[nodiscard]] std::string name() const;
    [[nodiscard]] std::uint8_t peek(Memory& memory, std::uint16_t address) const;
    // The place in physical RAM. Where a ROM is paged in, that is the RAM under it.
    [[nodiscard]] std::uint32_t physical(const Memory& memory, std::uint16_t address) const;
    // Into a copy of the memory's state. They wrap at &FFFF.
    void poke(const Memory& memory, std::uint16_t address, const Bytes& bytes, MemoryState& state) const;

private:
    explicit MemoryView(int second_block) : second_block_{second_block} {}

    std::optional<int> second_block_;  // at &4000, among the base RAM
};

}  // namespace tribeam
