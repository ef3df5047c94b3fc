// What a Z80 finds at the PPI's ports. The values are those that Kevin Thacker recorded from real CPCs, in
// the source of his PPI test.

#include <catch2/catch.hpp>

#include "board/small_program.hpp"

namespace tribeam::test {
namespace {

constexpr int port_a = 0xf400;
constexpr int port_b = 0xf500;
constexpr int port_c = 0xf600;
constexpr int control_port = 0xf700;

// Runs the code after the vertical sync, and gives what it leaves in A.
int result_of(const auto& add_code, bool has_disc_interface = true) {
    constexpr int result = 0x4000;
    Code code = Code{}.wait(2000);
    add_code(code);
    MachineState start = running(code.store(result));
    start.has_disc_interface = has_disc_interface;
    return after_fields(start, 1, {.engine = Engine::model}).memory.ram[result];
}

}  // namespace

TEST_CASE("port B reads &7E, or &5E where the disc interface pulls /EXP low") {
    const auto read = [](Code& code) { code.in(port_b); };
    CHECK(result_of(read, false) == 0x7e);
    CHECK(result_of(read, true) == 0x5e);
}

TEST_CASE("port C reads &2F as an input") {
    CHECK(result_of([](Code& code) { code.out(control_port, 0x9b).in(port_c); }) == 0x2f);
}

TEST_CASE("while port C is an input, the sound chip is idle and the tape's motor is off") {
    const MachineState start = running(Code{}.out(control_port, 0x88).out(port_a, 7).out(port_c, 0xff));
    const MachineState end = after_fields(start, 1, {.engine = Engine::model});
    CHECK(end.psg.index == start.psg.index);
    CHECK_FALSE(end.tape.motor);
}

TEST_CASE("in mode 2 the board holds /STB and /ACK low, so IBF and /OBF stay high and INTR low") {
    const auto [command, status] = GENERATE(table<int, int>({{0x0c, 0xa0}, {0x0d, 0xe0}, {0x09, 0xb0}}));
    CHECK(result_of([command = command](Code& code) {
              code.out(control_port, 0xc0).in(port_a).out(port_a, 3).out(control_port, command).in(port_c);
          }) == status);
}

TEST_CASE("the sound chip takes &FF from a port A that is an input, even after it was read") {
    const auto write_from_input = [](Code& code) {
        code.out(port_a, 2).out(port_c, 0xc0).out(port_c, 0).out(control_port, 0x92);
        code.out(port_c, 0x40).in(port_a).out(port_c, 0x80).out(port_c, 0x40).in(port_a);
    };
    CHECK(result_of(write_from_input) == 0xff);
}

}  // namespace tribeam::test
