#pragma once

#include <functional>
#include <string>
#include <vector>

#include "board/machine.hpp"
#include "debug/symbol_table.hpp"

namespace tribeam {

inline constexpr std::size_t longest_condition = 1000;

// What an expression is asked about: a machine between two instructions, and why it is being asked.
struct Situation {
    Machine& machine;
    std::uint16_t pc = machine.cpu().pc;  // of the instruction concerned
    Beam beam = machine.beam();
    std::int64_t hits = 0;
    std::uint16_t bus_address = 0;
    std::uint8_t bus_data = 0;
    bool has_stopped = false;  // the run has ended at a breakpoint
};

using Evaluator = std::function<std::int64_t(const Situation&)>;

// Registers, memory and symbols, with C's operators. docs/conditions.md describes the language.
// The text is read once, into a tree of functions.
class Expression {
public:
    // It starts at `start` in the text. Throws InputError, naming the place and the column.
    Expression(const std::string& place, const std::string& text, const SymbolTable& symbols,
               std::size_t start = 0);

    [[nodiscard]] std::int64_t value(const Situation& situation) const { return evaluate_(situation); }
    [[nodiscard]] bool holds(const Situation& situation) const { return value(situation) != 0; }
    // What it looks at: "a is 4, (score) is 200 (&C8)".
    [[nodiscard]] std::string operands(const Situation& situation) const;

private:
    class Parser;

    Evaluator evaluate_;
    std::vector<std::pair<std::string, Evaluator>> operands_;
};

}  // namespace tribeam
