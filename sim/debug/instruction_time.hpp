#pragma once

#include "chips/time.hpp"
#include "debug/disassembler.hpp"

namespace tribeam {

// What code costs on a CPC, where a microsecond is also called a NOP.
struct InstructionTime {
    Microseconds taken{};  // if it jumps, calls, returns or repeats
    Microseconds not_taken{};

    bool operator==(const InstructionTime&) const = default;
};

// It runs the instruction on a Z80 of its own, under the wait rule.
InstructionTime time_of_instruction(const InstructionBytes& bytes, int length);

struct CodeTime {
    int instructions = 0;
    int bytes = 0;
    std::uint16_t last_instruction = 0;
    // Straight through, and with the last instruction taken or not, as at the end of a loop.
    InstructionTime time;
};

// Of the instructions that start from `first` to `last`.
CodeTime time_of_code(Memory& memory, std::uint16_t first, std::uint16_t last, const SymbolTable& symbols);

// "4", or "4/3" if taken and not taken differ.
std::string describe(const InstructionTime& time);

}  // namespace tribeam
