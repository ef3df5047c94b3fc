#include "debug/disassembler.hpp"

#include <fmt/core.h>

namespace tribeam {
namespace {

// In these patterns, n is a byte, w a word, j a relative jump, m is (HL), x is HL, and h and l are its
// halves. A DD or FD prefix changes the last four.
using Names = std::array<std::string, 8>;
const Names registers{"B", "C", "D", "E", "h", "l", "m", "A"};
const Names pairs{"BC", "DE", "x", "SP", "BC", "DE", "x", "AF"};
const Names conditions{"NZ", "Z", "NC", "C", "PO", "PE", "P", "M"};
const Names sums{"ADD A,", "ADC A,", "SUB ", "SBC A,", "AND ", "XOR ", "OR ", "CP "};

struct Fields {
    explicit Fields(int opcode)
        : x{opcode >> 6}, y{opcode >> 3 & 7}, z{opcode & 7}, p{y >> 1}, q{(y & 1) != 0} {}

    int x, y, z, p;
    bool q;
};

std::string first_quarter(const Fields& op) {
    switch (op.z) {
    case 0:
        return op.y < 4 ? Names{"NOP", "EX AF,AF'", "DJNZ j", "JR j"}[op.y]
                        : "JR " + conditions[op.y - 4] + ",j";
    case 1: return op.q ? "ADD x," + pairs[op.p] : "LD " + pairs[op.p] + ",w";
    case 2:
        return "LD " +
               Names{"(BC),A", "A,(BC)", "(DE),A", "A,(DE)", "(w),x", "x,(w)", "(w),A", "A,(w)"}[op.y];
    case 3: return (op.q ? "DEC " : "INC ") + pairs[op.p];
    case 4: return "INC " + registers[op.y];
    case 5: return "DEC " + registers[op.y];
    case 6: return "LD " + registers[op.y] + ",n";
    default: return Names{"RLCA", "RRCA", "RLA", "RRA", "DAA", "CPL", "SCF", "CCF"}[op.y];
    }
}

std::string last_quarter(const Fields& op) {
    switch (op.z) {
    case 0: return "RET " + conditions[op.y];
    case 1: return op.q ? Names{"RET", "EXX", "JP (x)", "LD SP,x"}[op.p] : "POP " + pairs[4 + op.p];
    case 2: return "JP " + conditions[op.y] + ",w";
    case 3: return Names{"JP w", "", "OUT (n),A", "IN A,(n)", "EX (SP),x", "EX DE,HL", "DI", "EI"}[op.y];
    case 4: return "CALL " + conditions[op.y] + ",w";
    case 5: return op.q ? "CALL w" : "PUSH " + pairs[4 + op.p];
    case 6: return sums[op.y] + "n";
    default: return fmt::format("RST &{:02X}", 8 * op.y);
    }
}

std::string main_page(const Fields& op) {
    if (op.x == 0) return first_quarter(op);
    if (op.x == 1) return op.y == 6 && op.z == 6 ? "HALT" : "LD " + registers[op.y] + "," + registers[op.z];
    return op.x == 2 ? sums[op.y] + registers[op.z] : last_quarter(op);
}

std::string bit_page(const Fields& op, bool indexed) {
    const std::string action = op.x == 0
                                   ? Names{"RLC ", "RRC ", "RL ", "RR ", "SLA ", "SRA ", "SLL ", "SRL "}[op.y]
                                   : fmt::format("{} {},", Names{"", "BIT", "RES", "SET"}[op.x], op.y);
    if (!indexed) return action + registers[op.z];
    return action + "m" + (op.z == 6 || op.x == 1 ? "" : "," + registers[op.z]);
}

std::string extended_page(const Fields& op) {
    if (op.x == 2 && op.z < 4 && op.y >= 4) {
        return Names{"LD", "CP", "IN", op.y < 6 ? "OUT" : "OT"}[op.z] + Names{"I", "D", "IR", "DR"}[op.y - 4];
    }
    if (op.x != 1) return "NOP";
    switch (op.z) {
    case 0: return "IN " + (op.y == 6 ? "F" : registers[op.y]) + ",(C)";
    case 1: return "OUT (C)," + (op.y == 6 ? "0" : registers[op.y]);
    case 2: return (op.q ? "ADC HL," : "SBC HL,") + pairs[op.p];
    case 3: return op.q ? "LD " + pairs[op.p] + ",(w)" : "LD (w)," + pairs[op.p];
    case 4: return "NEG";
    case 5: return op.y == 1 ? "RETI" : "RETN";
    case 6: return Names{"IM 0", "IM 0", "IM 1", "IM 2"}[op.y & 3];
    default: return Names{"LD I,A", "LD R,A", "LD A,I", "LD A,R", "RRD", "RLD", "NOP", "NOP"}[op.y];
    }
}

}  // namespace

InstructionBytes instruction_bytes(Memory& memory, std::uint16_t address) {
    InstructionBytes bytes{};
    for (std::uint8_t& byte : bytes) byte = memory.peek(address++);
    return bytes;
}

Instruction disassemble(const InstructionBytes& bytes, std::uint16_t address, const SymbolTable& symbols) {
    const auto is_prefix = [](int byte) { return byte == 0xdd || byte == 0xfd; };
    const bool indexed = is_prefix(bytes[0]);
    if (indexed && (is_prefix(bytes[1]) || bytes[1] == 0xed)) return {"NOP", 1};
    const std::string index = !indexed ? "HL" : bytes[0] == 0xdd ? "IX" : "IY";

    int length = indexed ? 1 : 0;
    const auto next = [&] { return bytes.at(length++); };
    const int opcode = next();
    const std::string pattern = opcode == 0xed   ? extended_page(Fields{next()})
                                : opcode == 0xcb ? bit_page(Fields{indexed ? bytes[3] : next()}, indexed)
                                                 : main_page(Fields{opcode});
    const std::string half = indexed && pattern.find('m') == std::string::npos ? index : "";
    const auto place = [&](std::uint16_t value) {
        const std::string name = symbols.name_at(value);
        // Small numbers are far more often counts than addresses.
        return name.empty() || (value < 0x100 && pattern[0] == 'L') ? fmt::format("&{:04X}", value) : name;
    };
    std::string text;
    for (const char letter : pattern) {
        switch (letter) {
        case 'n': text += fmt::format("&{:02X}", next()); break;
        case 'w':
            length += 2;
            text += place(bytes.at(length - 1) << 8 | bytes.at(length - 2));
            break;
        case 'j':
            ++length;
            text += place(address + length + static_cast<std::int8_t>(bytes.at(length - 1)));
            break;
        case 'm':
            text += indexed ? fmt::format("({}{:+})", index, static_cast<std::int8_t>(next())) : "(HL)";
            break;
        case 'x': text += index; break;
        case 'h': text += half + "H"; break;
        case 'l': text += half + "L"; break;
        default: text += letter;
        }
    }
    return {text, indexed && opcode == 0xcb ? 4 : length};
}

Instruction disassemble(Memory& memory, std::uint16_t address, const SymbolTable& symbols) {
    return disassemble(instruction_bytes(memory, address), address, symbols);
}

std::uint16_t instruction_before(Memory& memory, std::uint16_t address, const SymbolTable& symbols) {
    constexpr int longest_run_up = 32;
    const std::optional<std::uint16_t> label = symbols.routine_at(address - 1);
    const int to_label = label ? static_cast<std::uint16_t>(address - *label) : longest_run_up;
    for (int run_up = std::min(to_label, longest_run_up); run_up > 0; --run_up) {
        int left = run_up;
        int length = 0;
        for (; left > 0; left -= length) length = disassemble(memory, address - left, symbols).length;
        if (left == 0) return address - length;
    }
    return address - 1;
}

std::string place_name(std::uint16_t address, const SymbolTable& symbols) {
    const std::optional<std::uint16_t> routine = symbols.routine_at(address);
    if (!routine) return fmt::format("&{:04X}", address);
    return symbols.name_at(*routine) + (*routine == address ? "" : fmt::format("+{}", address - *routine));
}

}  // namespace tribeam
