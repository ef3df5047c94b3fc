#include <z80ex/z80ex_dasm.h>

#include <catch2/catch.hpp>
#include <regex>

#include "base/input_error.hpp"
#include "debug/conditions.hpp"
#include "debug/disassembler.hpp"

namespace tribeam::test {
namespace {

const SymbolTable symbols{{{"main", 0x4000}, {"Loop", 0x4010}}};

TEST_CASE("Symbol files of the usual assemblers give the same labels") {
    const std::string text =
        GENERATE("00004000 T main\n00000010 a SIZE\n00004010 t loop\n00000000 t .text\n",
                 "main #4000 B0 L\r\nloop #4010 B0 L\r\n", "main\t\tEQU 04000H\nloop\t\tEQU 04010H\n",
                 "\xEF\xBB\xBF; labels\n\nmain: equ 0x00004000\nloop: EQU 0x00004010 ; inner\n",
                 "DEF main 0x4000\rDEF loop 0x4010\r", "main = $4000\nloop=16400\nbig = $14000");
    CAPTURE(text);
    CHECK(parse_symbols("a.sym", text_bytes(text)) == Symbols{{"main", 0x4000}, {"loop", 0x4010}});
    CHECK_THROWS_WITH(parse_symbols("a.sym", text_bytes("ld a,b\nret\n")),
                      Catch::StartsWith("a.sym: no symbols"));
}

TEST_CASE("A symbol file's constants are no labels, and its breakpoints are kept") {
    const std::string text = GENERATE(
        "main #4000 B0 L\nSIZE #4002 B0 A\n", "main = $4000 ; addr, public\nSIZE = $4002 ; const, local\n",
        "label main 16384 0;alias SIZE 16386;", "00004000 T main\n00004002 a SIZE\n");
    CAPTURE(text);
    const SymbolFile file = parse_symbol_file("a.sym", text_bytes(text));
    CHECK(file.labels == Symbols{{"main", 0x4000}});
    CHECK(file.constants == Symbols{{"SIZE", 0x4002}});

    const SymbolFile caprice = parse_symbol_file("a.sym", text_bytes("al $4000 .début\nb $4003\n"));
    CHECK(caprice.labels == Symbols{{"début", 0x4000}});
    CHECK(caprice.breakpoints == std::vector<std::string>{"&4003"});
}

TEST_CASE("Code belongs to the nearest symbol before it in its 16 KB") {
    CHECK(symbols.routine_name(0x3fff).empty());
    CHECK(symbols.routine_name(0x400f) == "main");
    CHECK(symbols.routine_name(0x7fff) == "Loop");
    CHECK(symbols.routine_name(0x8000).empty());
}

TEST_CASE("A condition takes numbers and symbols, and names the forms when it is wrong") {
    CHECK(parse_condition("", "loop", symbols).value == 0x4010);
    CHECK(parse_condition("", "write:#C000", symbols).value == 0xc000);
    CHECK(parse_condition("", "out:0xBD30", symbols).value == 0xbd);
    CHECK(parse_condition("", "beam:100:12", symbols).us == 12);
    const std::string bad =
        GENERATE("", "nowhere", "read", "write:65536", "beam", "beam:352", "beam:1:2:3", "mismatch:1");
    CHECK_THROWS_WITH(parse_condition("--break", bad, symbols),
                      Catch::Contains("--break: ") && Catch::Contains("beam:LINE"));
}

TEST_CASE("The disassembler names places by their symbols") {
    CHECK(disassemble({0xcd, 0x00, 0x40}, 0, symbols).text == "CALL main");
    CHECK(disassemble({0x10, 0xfe}, 0x4010, symbols).text == "DJNZ Loop");
    CHECK(disassemble({0xdd, 0x36, 0xfb, 0x3f}, 0, symbols).text == "LD (IX-5),&3F");
}

TEST_CASE("The disassembler agrees with libz80ex on every opcode that that names") {
    const SymbolTable none{{}};
    int compared = 0;
    for (int opcode = 0; opcode < 256; ++opcode) {
        const auto op = static_cast<std::uint8_t>(opcode);
        for (InstructionBytes bytes : std::initializer_list<InstructionBytes>{{op, 0x05, 0x12},
                                                                              {0xcb, op},
                                                                              {0xed, op, 0x34, 0x12},
                                                                              {0xdd, op, 0x05, 0x12},
                                                                              {0xfd, 0xcb, 0x05, op}}) {
            std::array<char, 80> text{};
            int t_states = 0;
            const auto read = [](Z80EX_WORD address, void* data) {
                return static_cast<InstructionBytes*>(data)->at(address % 4);
            };
            const int length = z80ex_dasm(text.data(), text.size(), 0, &t_states, &t_states, read, 0, &bytes);
            // Its spellings, and its own for the undocumented copy into a register.
            std::string theirs = text.data();
            for (const auto& [from, to] : {std::pair{"#|0x", "&"},
                                           {"LD_(.)_", "LD $1,"},
                                           {"\\+&0", "+"},
                                           {"JP (HL|IX)$", "JP ($1)"},
                                           {"IN_F \\(C\\)", "IN F,(C)"},
                                           {"^LD (.),(.+\\(I.\\+5\\))$", "$2,$1"},
                                           {"^(SUB|AND|XOR|OR|CP) A,", "$1 "}}) {
                theirs = std::regex_replace(theirs, std::regex{from}, to);
            }
            // It takes three of RETN's aliases for RETI.
            if (theirs.starts_with("NOP*") || (theirs == "RETI" && bytes[1] != 0x4d)) continue;
            const Instruction ours = disassemble(bytes, 0, none);
            CAPTURE(+bytes[0], +bytes[1]);
            CHECK(ours.text == theirs);
            // It counts the displacement of a prefixed CB instruction twice.
            if (bytes[1] != 0xcb || bytes[0] == 0xcb) CHECK(ours.length == length);
            ++compared;
        }
    }
    CHECK(compared > 900);
}

}  // namespace
}  // namespace tribeam::test
