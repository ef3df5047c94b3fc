#pragma once

#include <array>
#include <string>

#include "chips/memory.hpp"
#include "chips/z80/state.hpp"
#include "debug/symbol_table.hpp"

namespace tribeam {

using InstructionBytes = std::array<std::uint8_t, 4>;

struct Instruction {
    std::string text;  // "LD (IX+5),&3F", "CALL fill_triangles"
    int length = 0;
};

// A halted Z80 has its PC past the HALT already. This gives the HALT's own address, and otherwise PC.
inline std::uint16_t instruction_in_hand(const Z80State& cpu) {
    return cpu.pc - (cpu.halted ? 1 : 0);
}

// CALL or RST. A prefix goes in the bits above the opcode.
constexpr bool is_call(std::uint32_t opcodes) {
    return opcodes == 0xcd || (opcodes & ~0x38U) == 0xc4 || (opcodes & ~0x38U) == 0xc7;
}

InstructionBytes instruction_bytes(Memory& memory, std::uint16_t address);
Instruction disassemble(const InstructionBytes& bytes, std::uint16_t address, const SymbolTable& symbols);
Instruction disassemble(Memory& memory, std::uint16_t address, const SymbolTable& symbols);

// Where the instruction before that address most likely starts. Code cannot be read backwards, but a reading
// that starts further up soon falls into step.
std::uint16_t instruction_before(Memory& memory, std::uint16_t address, const SymbolTable& symbols);

// "fill_row+3", or "&8003" for a place that has no symbol before it.
std::string place_name(std::uint16_t address, const SymbolTable& symbols);

}  // namespace tribeam
