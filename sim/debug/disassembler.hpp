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

}  // namespace tribeam
