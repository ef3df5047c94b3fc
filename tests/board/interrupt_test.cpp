#include "board/small_program.hpp"

using namespace tribeam;
using namespace tribeam::test;

namespace {

constexpr std::uint16_t handler = 0x0038;

struct Entries : Observer {
    std::vector<int> times;
    void on_probe(std::uint16_t /*address*/, Microseconds time) override { times.push_back(time.count()); }
};

// When the handler, EI and RET, is entered.
std::vector<int> handler_entries(MachineState state, int fields, const MachineOptions& options) {
    state.memory.ram[handler] = 0xfb;
    state.memory.ram[handler + 1] = 0xc9;
    Machine machine{state, options};
    Entries entries;
    machine.observe(entries);
    machine.probe(handler);
    run_fields(machine, fields);
    return entries.times;
}

Code& sleep_for_ever(Code& code) {
    const int loop = code.ei().here();
    return code.halt().jp(loop);
}

GateArrayState gate_array_at(Machine& machine, int time) {
    machine.run_until(Microseconds{time});
    REQUIRE_FALSE(machine.mismatch());
    return machine.state().video.gate_array;
}

}  // namespace

TEST_CASE("A halted Z80 starts six acknowledges a field at C0=61, or 62 on the ASICs, and IM 1 takes 5 us") {
    const auto type = static_cast<CrtcType>(GENERATE(range(0, 5)));
    CAPTURE(type);
    Code code;
    // The ASICs' late HSYNC moves the monitor's flyback along with the interrupt.
    std::vector<int> expected;
    for (const int line : {293, 33, 85, 137, 189, 241}) expected.push_back(time_of(line, 61) + 5);
    const MachineState state = running(sleep_for_ever(code), type);
    REQUIRE(state.video.crtc.c0 == (is_asic(type) ? 49 : 48));
    CHECK(handler_entries(state, 1, either_engine()) == expected);
}

TEST_CASE("DEC DE samples /INT too soon for a request in its last microsecond, except on the ASICs") {
    const auto type = static_cast<CrtcType>(GENERATE(range(0, 5)));
    CAPTURE(type);
    const int request = time_of(293, 60);
    const auto entry_after = [&](std::initializer_list<int> two_microseconds) {
        Code code;
        code.wait(request - 2).ei().bytes(two_microseconds).wait(4);
        return handler_entries(running(code, type), 1, either_engine()).at(0) - request;
    };
    CHECK(entry_after({0x00, 0x00}) == 6);
    // Its two T-states over hide a wait of the acknowledge's.
    CHECK(entry_after({0x1b}) == (is_asic(type) ? 5 : 7));
}

TEST_CASE("IM 2 takes 7 us, and its vector is the floating bus") {
    Code code;
    MachineState state = running(sleep_for_ever(code));
    state.cpu.im = 2;
    state.cpu.i = 0x40;
    state.memory.ram[0x40ff] = handler;
    CHECK(handler_entries(state, 1, either_engine()).at(0) == time_of(293, 61) + 7);
}

TEST_CASE("HALT ends with one interrupt, and the next instruction runs") {
    MachineState state = running(Code{}.ld_a(0x5a).ei().halt().store(0x9000));
    state.memory.ram[handler] = 0xc9;
    Machine machine{state, either_engine()};
    machine.run_until(Microseconds{time_of(293, 60)});
    CHECK(machine.state().memory.ram[0x9000] == 0);
    machine.run_until(Microseconds{time_of(294, 20)});
    CHECK(machine.state().memory.ram[0x9000] == 0x5a);
}

TEST_CASE("VSYNC restarts the line count, and interrupts only if that had reached 32") {
    const auto [count, interrupts] =
        GENERATE(table<int, bool>({{40, true}, {32, true}, {31, false}, {20, false}}));
    CAPTURE(count);
    // The count reaches that at the second HSYNC end after VSYNC rises, which is in line 241.
    Machine machine{running(Code{}.wait(time_of(242 - count, 0)).out(0x7f00, 0x9d)), either_engine()};
    const GateArrayState before = gate_array_at(machine, time_of(241, 60));
    CHECK(before.interrupt_lines == count - 1);
    CHECK_FALSE(before.interrupt);
    const GateArrayState after = gate_array_at(machine, time_of(241, 61));
    CHECK(after.interrupt_lines == 0);
    CHECK(after.interrupt == interrupts);
}

TEST_CASE("Only bit 4 of the mode register clears the line count and a pending interrupt") {
    const int value = GENERATE(0x8d, 0x9d);
    Machine machine{running(Code{}.wait(time_of(300, 0)).out(0x7f00, value)), either_engine()};
    const GateArrayState state = gate_array_at(machine, time_of(300, 20));
    CHECK(state.interrupt == (value == 0x8d));
    CHECK(state.interrupt_lines == (value == 0x8d ? 6 : 0));
}

TEST_CASE("A late acknowledge turns a count of 40 into 8, so the next interrupt comes 44 lines later") {
    Code code;
    code.wait(time_of(293 + 41 - 312, 0));
    const std::vector<int> entries = handler_entries(running(sleep_for_ever(code)), 1, either_engine());
    CHECK(entries.at(1) == time_of(293 + 40 + 44 - 312, 61) + 5);
}
