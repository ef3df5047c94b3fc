#include "board/small_program.hpp"
#include "chips/ppi/ppi.hpp"
#include "debug/absent_hardware.hpp"

using namespace tribeam;
using namespace tribeam::test;

namespace {

constexpr int results = 0x9000;

Bytes results_of(const MachineState& state, int count) {
    return {state.memory.ram.begin() + results, state.memory.ram.begin() + results + count};
}

Code& select_psg_register(Code& code, int index) {
    return code.out(0xf700, 0x82).out(0xf400, index).out(0xf600, 0xc0).out(0xf600, 0);
}

struct HeldKeys : Keyboard {
    KeyMatrix matrix;
    std::uint8_t scan(int line) override { return matrix.read(line); }
};

std::vector<std::string> warnings_from(const Code& code) {
    std::vector<std::string> warnings;
    const Warn note = [&](const std::string& message) { warnings.push_back(message); };
    Machine machine{running(code), {.warn = note}};
    AbsentHardware absent{note};
    machine.observe(absent);
    run_fields(machine, 1);
    return warnings;
}

}  // namespace

TEST_CASE("The Gate Array answers whenever A15 is low and A14 high") {
    const auto [port, reached] = GENERATE(
        table<int, bool>({{0x7f00, true}, {0x7fff, true}, {0x4f00, true}, {0x3f00, false}, {0xff00, false}}));
    CAPTURE(port);
    const MachineState end = after_fields(running(Code{}.out(port, 0x07)), 1, either_engine());
    CHECK(end.video.gate_array.pen == (reached ? 7 : 0));
}

TEST_CASE("One OUT reaches every chip that its address selects") {
    // A15, A14, A13 and A11 low: RAM configuration, CRTC index, ROM number and PPI port A.
    const MachineState end = after_fields(running(Code{}.out(0x1400, 0xc5)), 1, either_engine());
    CHECK(end.memory.configuration == 5);
    CHECK(end.video.crtc.index == 5);
    CHECK(end.memory.upper_rom == 0xc5);
    CHECK(end.ppi.latches[Ppi::a] == 0xc5);
}

TEST_CASE("An IN from a write port stores what is on the bus") {
    Code code;
    code.out(0xbc00, 13).in(0xbd00);
    code.out(0xf400, 0x4c).in(0x7400);  // the PPI drives the bus, and the Gate Array takes it
    const MachineState end = after_fields(running(code), 1, either_engine());
    CHECK(end.video.crtc.r[13] == 0xff);
    CHECK(end.video.gate_array.inks[0] == 0x0c);
}

TEST_CASE("IN A,(n) from the CRTC's write port stores A") {
    Code code;
    code.out(0xbc00, 12).ld_a(0x19).bytes({0xdb, 0xff});
    CHECK(after_fields(running(code), 1, either_engine()).video.crtc.r[12] == 0x19);
}

TEST_CASE("OUTI decrements B before it drives the address") {
    Code code;
    code.out(0xbc00, 13).ld_bc(0xbe00).with_word(0x21, Code::origin).bytes({0xed, 0xa3});
    const MachineState end = after_fields(running(code), 1, either_engine());
    CHECK(end.video.crtc.r[13] == code.assembled()[0]);
    CHECK(end.cpu.b == 0xbd);
}

TEST_CASE("The Z80 reads and writes the bank that it has just selected") {
    const auto [ram_kb, configuration, block] = GENERATE(table<int, int, int>(
        {{64, 0xc5, 1}, {128, 0xc0, 1}, {128, 0xc3, 3}, {128, 0xc5, 5}, {128, 0xfd, 5}, {576, 0xff, 35}}));
    CAPTURE(ram_kb, configuration);
    Code code;
    code.load(0x4000)
        .store(0x4002)
        .out(0x7f00, configuration)
        .load(0x4000)
        .store(results)
        .ld_a(0x99)
        .store(0x4001);
    MachineState start = running(code, CrtcType::um6845r, ram_kb);
    start.memory.ram[block * block_size] = 0x77;
    const MachineState end = after_fields(start, 1, either_engine());
    CHECK(end.memory.ram[results] == 0x77);
    CHECK(end.memory.ram[block * block_size + 1] == 0x99);
}

TEST_CASE("An enabled ROM answers reads, while writes reach the RAM beneath it") {
    MachineOptions options = either_engine();
    options.roms.lower.assign(block_size, 0x10);
    options.roms.upper = {{0, Bytes(block_size, 0x20)}, {7, Bytes(block_size, 0x27)}};
    Code code;
    code.out(0x7f00, 0x81).ld_a(0x55).store(0x0100).store(0xc100);
    code.load(0x0100).store(results).load(0xc100).store(results + 1);
    code.out(0xdf00, 7).load(0xc100).store(results + 2);
    code.out(0xdf00, 3).load(0xc100).store(results + 3);
    code.out(0x7f00, 0x85).load(0x0100).store(results + 4);
    code.out(0x7f00, 0x89).load(0xc100).store(results + 5);
    CHECK(results_of(after_fields(running(code), 1, options), 6) ==
          Bytes{0x10, 0x20, 0x27, 0x20, 0x55, 0x55});
}

TEST_CASE("Port B shows the CRTC's VSYNC in the fourth microsecond of IN A,(C)") {
    const auto [character, vsync] = GENERATE(table<int, int>({{-1, 0}, {0, 1}}));
    const Code code = Code{}.wait(time_of(240, character) - 6).in(0xf500).store(results);
    CHECK(after_fields(running(code), 1, either_engine()).memory.ram[results] == (0x5e | vsync));
}

TEST_CASE("The keyboard reads through the PPI and the sound chip, with pressed keys as 0") {
    Code code;
    select_psg_register(code, 14).out(0xf700, 0x92);
    for (int line = 0; line < 11; ++line) code.out(0xf600, 0x40 + line).in(0xf400).store(results + line);
    Machine machine{running(code), either_engine()};
    HeldKeys keys;
    for (const char* name : {"UP", "SPACE", "N", "DEL"}) keys.matrix.press(key_named(name).value());
    machine.connect(keys);
    run_fields(machine, 1);
    CHECK(results_of(machine.state(), 11) ==
          Bytes{0xfe, 0xff, 0xff, 0xff, 0xff, 0x3f, 0xff, 0xff, 0xff, 0x7f, 0xff});
}

TEST_CASE("A sound register keeps as many bits as it has") {
    Code code;
    select_psg_register(code, 1).out(0xf400, 0xff).out(0xf600, 0x80).out(0xf600, 0);
    code.out(0xf700, 0x92).out(0xf600, 0x40).in(0xf400).store(results);
    CHECK(after_fields(running(code), 1, either_engine()).memory.ram[results] == 0x0f);
}

TEST_CASE("Setting the PPI's directions clears its latches, except on the Plus") {
    const auto type = static_cast<CrtcType>(GENERATE(range(0, 5)));
    Code code;
    code.out(0xf700, 0x09).out(0xf700, 0x03).out(0xf700, 0x02).in(0xf600).store(results);
    code.out(0xf700, 0x82).in(0xf600).store(results + 1);
    const std::uint8_t kept = type == CrtcType::plus_asic ? 0x10 : 0;
    CHECK(results_of(after_fields(running(code, type), 1, {}), 2) == Bytes{0x10, kept});
}

TEST_CASE("Each piece of hardware that the board lacks gets one warning that names it") {
    using Catch::Contains;
    Code code;
    std::string name;
    SECTION("Plus") {
        for (int twice = 0; twice < 2; ++twice) {
            for (const int value : {0xff, 0x00, 0xff, 0x77, 0xb3, 0x51, 0xa8, 0xd4, 0x62})
                code.out(0xbc00, value);
        }
        name = "Plus";
    }
    SECTION("ROM") {
        code.out(0x7f00, 0x89).load(0x0000).load(0x0001);
        name = "lower ROM";
    }
    const std::vector<std::string> warnings = warnings_from(code);
    REQUIRE(warnings.size() == 1);
    CHECK_THAT(warnings[0], Contains(name));
}

TEST_CASE("Ordinary I/O gets no warning") {
    CHECK(warnings_from(Code{}.crtc(12, 0x30).out(0x7f00, 0x8d).in(0xf500).out(0xef00, 0).out(0x7b00, 0))
              .empty());
}

TEST_CASE("Two machines can run in turn") {
    Machine first{running(Code{}.wait(30'000).ld_a(1).store(results))};
    Machine second{running(Code{}.wait(30'000).ld_a(2).store(results))};
    for (int field = 0; field < 2; ++field) {
        first.run_field();
        second.run_field();
    }
    CHECK(first.state().memory.ram[results] == 1);
    CHECK(second.state().memory.ram[results] == 2);
}
