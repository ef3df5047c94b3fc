// What lies between instructions: reset, interrupts, HALT and runs of prefixes.

#include <catch2/catch.hpp>

#include "z80/bench.hpp"

namespace tribeam::test {
namespace {

using Bytes = std::vector<std::uint8_t>;
using Trace = std::vector<std::string>;

constexpr std::uint16_t origin = 0x4000;
constexpr std::uint16_t mode_1_handler = 0x0038;
constexpr std::uint16_t mode_2_handler = 0x1234;
constexpr std::uint8_t parity = 0x04;

// A program about to run with interrupts enabled.
Z80Bench running(const Bytes& program, int mode = 1) {
    Z80Bench bench;
    bench.load(origin, program);
    bench.load(0x80ff, {z80::low_byte(mode_2_handler), z80::high_byte(mode_2_handler)});
    bench.cpu.pc = origin;
    bench.cpu.sp = 0xc000;
    bench.cpu.i = 0x80;
    bench.cpu.im = mode;
    bench.cpu.iff1 = bench.cpu.iff2 = true;
    return bench;
}

void interrupt(Z80Bench& bench) {
    bench.interrupt_line = true;
    bench.step();
    bench.interrupt_line = false;
}

Trace trace(const Z80Bench& bench) {
    Trace lines;
    for (const MachineCycle& cycle : bench.cycles) lines.push_back(describe(cycle));
    return lines;
}

std::uint16_t return_address(const Z80Bench& bench) {
    return z80::word(bench.memory[bench.cpu.sp + 1], bench.memory[bench.cpu.sp]);
}

TEST_CASE("After reset the Z80 fetches from address 0 and ignores interrupts", "[z80]") {
    Z80Bench bench;
    interrupt(bench);
    CHECK(trace(bench) == Trace{"fetch 0000 00"});
    CHECK(bench.interrupt_samples == 0);
    CHECK(bench.cpu.im == 0);
    CHECK(bench.cpu.af() == 0xffff);
    CHECK(bench.cpu.sp == 0xffff);
}

TEST_CASE("Mode 0 executes the byte on the bus, two T-states slower than from memory", "[z80]") {
    Z80Bench bench = running({}, 0);
    SECTION("RST") {
        bench.interrupt_data = GENERATE(0xc7, 0xd7, 0xff);
        interrupt(bench);
        CHECK(bench.cpu.pc == bench.interrupt_data - 0xc7);
        CHECK(return_address(bench) == origin);
        CHECK(bench.t_states().count() == 13);
    }
    SECTION("INC B") {
        bench.interrupt_data = 0x04;
        interrupt(bench);
        CHECK(bench.cpu.b == 1);
        CHECK(bench.cpu.pc == origin);
        CHECK(bench.t_states().count() == 6);
    }
}

TEST_CASE("Mode 1 calls &0038 in 13 T-states, whatever is on the bus", "[z80]") {
    Z80Bench bench = running({}, 1);
    bench.interrupt_data = 0xc7;
    interrupt(bench);
    CHECK(trace(bench) == Trace{"acknowledge 4000 c7", "idle 1", "write bfff 40", "write bffe 00"});
    CHECK(bench.t_states().count() == 13);
    CHECK(bench.cpu.pc == mode_1_handler);
    CHECK(bench.cpu.wz == mode_1_handler);
}

TEST_CASE("Mode 2 pushes PC and then reads its vector, even an odd one, in 19 T-states", "[z80]") {
    Z80Bench bench = running({}, 2);
    interrupt(bench);
    CHECK(trace(bench) == Trace{"acknowledge 4000 ff", "idle 1", "write bfff 40", "write bffe 00",
                                "read 80ff 34", "read 8100 12"});
    CHECK(bench.t_states().count() == 19);
    CHECK(bench.cpu.pc == mode_2_handler);
    CHECK(bench.cpu.wz == mode_2_handler);
}

TEST_CASE("An interrupt clears both flip-flops and Q, and refreshes one row", "[z80]") {
    Z80Bench bench = running({}, GENERATE(0, 1, 2));
    bench.cpu.r = 0xff;
    bench.cpu.q = bench.cpu.f;
    interrupt(bench);
    CHECK_FALSE(bench.cpu.iff1);
    CHECK_FALSE(bench.cpu.iff2);
    CHECK(bench.cpu.q == 0);
    CHECK(bench.cycles.front().refresh_address == 0x80ff);
    CHECK(bench.cpu.r == 0x80);
}

TEST_CASE("On a CPC an interrupt takes 5 us, 7 in mode 2, and 1 less after an early-ending instruction",
          "[z80]") {
    struct Instruction {
        const char* name;
        Bytes bytes;
        int saving_us;
    };
    const std::vector<Instruction> instructions{
        {"NOP", {0x00}, 0},          {"HALT", {0x76}, 0},
        {"LD A,(HL)", {0x7e}, 0},    {"ADD HL,BC", {0x09}, 0},
        {"PUSH BC", {0xc5}, 0},      {"JR", {0x18}, 0},
        {"RET Z, taken", {0xc8}, 0}, {"RET NZ, not taken", {0xc0}, 1},
        {"INC HL", {0x23}, 1},       {"DEC BC", {0x0b}, 1},
        {"LD SP,HL", {0xf9}, 1},     {"EX (SP),HL", {0xe3}, 1},
        {"LDI", {0xed, 0xa0}, 1},    {"LDIR", {0xed, 0xb0}, 1},
        {"LD A,I", {0xed, 0x57}, 1},
    };
    const int mode = GENERATE(0, 1, 2);
    for (const Instruction& instruction : instructions) {
        CAPTURE(mode, instruction.name);
        Z80Bench bench = running(instruction.bytes, mode);
        bench.step();
        const Microseconds before = bench.cpc_time();
        interrupt(bench);
        CHECK((bench.cpc_time() - before).count() == (mode == 2 ? 7 : 5) - instruction.saving_us);
    }
}

TEST_CASE("No interrupt is accepted until the instruction after the last EI has run", "[z80]") {
    Z80Bench bench = running({0xfb, 0xfb, 0xfb, 0x00});
    bench.cpu.iff1 = bench.cpu.iff2 = false;
    bench.interrupt_line = true;
    bench.step(4);
    CHECK(bench.cpu.pc == origin + 4);
    CHECK(bench.interrupt_samples == 0);
    bench.step();
    CHECK(bench.cpu.pc == mode_1_handler);
}

TEST_CASE("EI followed by DI lets no interrupt in", "[z80]") {
    Z80Bench bench = running({0xfb, 0xf3, 0x00});
    bench.step();
    bench.interrupt_line = true;
    bench.step(2);
    CHECK(bench.cpu.pc == origin + 3);
}

TEST_CASE("HALT keeps fetching the next byte, once a microsecond, without running it", "[z80]") {
    Z80Bench bench = running({0x76, 0x04});
    bench.step(3);
    CHECK(trace(bench) == Trace{"fetch 4000 76", "fetch 4001 04", "fetch 4001 04"});
    CHECK(bench.cpc_time().count() == 3);
    CHECK(bench.cpu.halted);
    CHECK(bench.cpu.r == 3);
    CHECK(bench.cpu.b == 0);
}

TEST_CASE("An interrupt ends HALT and returns to the instruction after it", "[z80]") {
    const int idle_fetches = GENERATE(0, 1, 10);
    Z80Bench bench = running({0xfb, 0x76, 0x77});  // EI, HALT, LD (HL),A
    bench.load(mode_1_handler, {0xfb, 0xc9});      // EI, RET
    bench.cpu.set_hl(0x9000);
    bench.step(2 + idle_fetches);
    interrupt(bench);
    CHECK_FALSE(bench.cpu.halted);
    CHECK(return_address(bench) == origin + 2);
    bench.step(3);
    CHECK(bench.memory[0x9000] == bench.cpu.a);
}

TEST_CASE("HALT never ends while interrupts are disabled", "[z80]") {
    Z80Bench bench = running({0xf3, 0x76});
    bench.step();
    bench.interrupt_line = true;
    bench.step(100);
    CHECK(bench.cpu.halted);
    CHECK(bench.cpu.pc == origin + 2);
}

TEST_CASE("An interrupt straight after LD A,I or LD A,R clears the parity flag", "[z80]") {
    const std::uint8_t opcode = GENERATE(0x57, 0x5f);
    const bool nop_between = GENERATE(false, true);
    Z80Bench bench = running({0xed, opcode, 0x00});
    bench.step(nop_between ? 2 : 1);
    CHECK((bench.cpu.f & parity) == parity);
    interrupt(bench);
    CHECK((bench.cpu.f & parity) == (nop_between ? parity : 0));
}

TEST_CASE("An interrupt between passes of LDIR returns to the LDIR", "[z80]") {
    Z80Bench bench = running({0xed, 0xb0});
    bench.cpu.set_bc(2);
    bench.step();
    interrupt(bench);
    CHECK(bench.cpu.bc() == 1);
    CHECK(return_address(bench) == origin);
}

TEST_CASE("In a run of prefixes the last one counts, and no interrupt comes between them", "[z80]") {
    const bool iy_last = GENERATE(false, true);
    Z80Bench bench = running(iy_last ? Bytes{0xfd, 0xdd, 0xfd, 0x23} : Bytes{0xdd, 0xfd, 0xdd, 0x23});
    bench.step();
    bench.interrupt_line = true;
    bench.step();
    CHECK_FALSE(bench.cpu.between_instructions());
    bench.step();
    CHECK(bench.cpu.between_instructions());
    CHECK(bench.cpu.ix == (iy_last ? 0 : 1));
    CHECK(bench.cpu.iy == (iy_last ? 1 : 0));
    CHECK(bench.t_states().count() == 18);
    bench.step();
    CHECK(bench.cpu.pc == mode_1_handler);
}

TEST_CASE("Memory full of prefixes costs 4 T-states a byte and never traps a step", "[z80]") {
    Z80Bench bench;
    bench.memory.fill(GENERATE(0xdd, 0xfd));
    bench.step(10);
    CHECK(bench.cpu.pc == 11);
    CHECK(bench.t_states().count() == 44);
}

}  // namespace
}  // namespace tribeam::test
