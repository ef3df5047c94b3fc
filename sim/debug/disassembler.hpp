#pragma once

#include <array>
#include <string>

#include "chips/memory.hpp"
#include "debug/symbol_table.hpp"

namespace tribeam {

using InstructionBytes = std::array<std::uint8_t, 4>;

struct Instruction {
    std::string text;  // "LD (IX+5),&3F", "CALL fill_triangles"
    int length = 0;
};

InstructionBytes instruction_bytes(Memory& memory, std::uint16_t address);
Instruction disassemble(const InstructionBytes& bytes, std::uint16_t address, const SymbolTable& symbols);
Instruction disassemble(Memory& memory, std::uint16_t address, const SymbolTable& symbols);

// Where the instruction before that address most likely starts. Code cannot be read backwards, but a reading
// that starts further up soon falls into step.
std::uint16_t instruction_before(Memory& memory, std::uint16_t address, const SymbolTable& symbols);

// "fill_row+3", or "&8003" for a place that has no symbol before it.
std::string place_name(std::uint16_t address, const SymbolTable& symbols);

}  // namespace tribeam
