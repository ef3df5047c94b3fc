#include "chips/ppi/ppi.hpp"

#include <array>
#include <catch2/catch.hpp>
#include <random>

// Sections and figures are those of Intel's 82C55A data sheet, order number 231256-004.
namespace tribeam::test {
namespace {

// Figure 6.
constexpr int all_outputs = 0x80;
constexpr int all_inputs = 0x9b;
constexpr int a_strobed_input = 0xb0;
constexpr int a_strobed_output = 0xa0;
constexpr int b_strobed_input = 0x86;
constexpr int b_strobed_output = 0x84;
constexpr int a_bidirectional = 0xc0;

// A PPI in some mode, and a device on its pins.
class PpiBench : public Ppi {
public:
    explicit PpiBench(int mode, bool plus_asic = false) : Ppi{PpiState{}, plus_asic} { write(control, mode); }

    int in(Port port) { return read(port); }
    void set_bit(int bit, bool value) { write(control, 2 * bit + (value ? 1 : 0)); }
    bool status(int bit) { return (read(c) >> bit & 1) != 0; }

    [[nodiscard]] bool pin(int bit) const { return (pins(c) >> bit & 1) != 0; }
    void pull_low(int bit) { drive(c, ~(1 << bit)); }
    void let_go() { drive(c, 0xff); }
    void pulse(int bit) {
        pull_low(bit);
        let_go();
    }
};

// From the "Mode Definition Summary". The device pulses /STB or /ACK, and the PPI answers on IBF or /OBF.
struct HandshakePins {
    int mode;
    Ppi::Port port;
    int pulse;
    int buffer;
    int intr;
};

HandshakePins each_strobed_input() {
    return GENERATE(HandshakePins{a_strobed_input, Ppi::a, 4, 5, 3},
                    HandshakePins{b_strobed_input, Ppi::b, 2, 1, 0},
                    HandshakePins{a_bidirectional, Ppi::a, 4, 5, 3});
}

HandshakePins each_strobed_output() {
    return GENERATE(HandshakePins{a_strobed_output, Ppi::a, 6, 7, 3},
                    HandshakePins{b_strobed_output, Ppi::b, 2, 1, 0},
                    HandshakePins{a_bidirectional, Ppi::a, 6, 7, 3});
}

}  // namespace

TEST_CASE("in mode 0, ports A and B and each half of port C are inputs or latched outputs") {
    const int directions = GENERATE(range(0, 16));  // the row of "Mode 0 Port Definition"
    CAPTURE(directions);
    PpiBench ppi{all_outputs | (directions & 12) << 1 | (directions & 3)};
    const auto bits_if = [&](int row_bit, int bits) { return (directions & row_bit) != 0 ? bits : 0; };
    const std::array inputs{bits_if(8, 0xff), bits_if(2, 0xff), bits_if(4, 0xf0) | bits_if(1, 0x0f)};
    for (const Ppi::Port port : {Ppi::a, Ppi::b, Ppi::c}) {
        ppi.write(port, 0x5a + port);
        for (const int outside : {0xa5, 0x3c}) {
            ppi.drive(port, outside);
            const int expected = (outside & inputs[port]) | ((0x5a + port) & ~inputs[port]);
            CHECK(ppi.in(port) == expected);
            CHECK(ppi.pins(port) == expected);
        }
    }
}

TEST_CASE("setting a mode clears the outputs, even if it is the same mode (Mode Selection)") {
    PpiBench ppi{all_outputs};
    const auto port = GENERATE(Ppi::a, Ppi::b, Ppi::c);
    ppi.write(port, 0xff);
    ppi.write(Ppi::control, all_outputs);
    CHECK(ppi.in(port) == 0);
}

TEST_CASE("setting a mode empties the buffers and disables the interrupts (Interrupt Control Functions)") {
    constexpr int mode = a_bidirectional | b_strobed_input;
    PpiBench ppi{mode};
    ppi.write(Ppi::a, 1);
    for (const int bit : {2, 4}) ppi.pulse(bit);
    for (const int bit : {2, 4, 6}) ppi.set_bit(bit, true);
    CHECK(ppi.in(Ppi::c) == 0x7f);
    ppi.write(Ppi::control, mode);
    CHECK(ppi.in(Ppi::c) == 0x80);
}

TEST_CASE("bit set/reset changes one bit of port C, whatever its bits 6 to 4 are (figure 7)") {
    const int ignored = GENERATE(0x00, 0x70);
    PpiBench ppi{all_outputs};
    ppi.write(Ppi::a, 0x12);
    for (int bit = 0; bit < 8; ++bit) {
        ppi.write(Ppi::c, 0x00);
        ppi.write(Ppi::control, ignored | bit << 1 | 1);
        CHECK(ppi.in(Ppi::c) == 1 << bit);
        ppi.write(Ppi::c, 0xff);
        ppi.write(Ppi::control, ignored | bit << 1);
        CHECK(ppi.in(Ppi::c) == (0xff ^ 1 << bit));
    }
    CHECK(ppi.in(Ppi::a) == 0x12);
    CHECK(ppi.state().control == all_outputs);
}

TEST_CASE("bit set/reset leaves an input as it is (Special Mode Combination Considerations)") {
    PpiBench ppi{all_inputs};
    ppi.drive(Ppi::c, 0x2f);
    ppi.set_bit(7, true);
    ppi.set_bit(0, false);
    CHECK(ppi.in(Ppi::c) == 0x2f);
}

TEST_CASE("the PPI's control word cannot be read") {
    CHECK(PpiBench{all_outputs}.in(Ppi::control) == 0xff);
}

TEST_CASE("/STB latches a byte and raises IBF, until the byte is read (figure 9)") {
    const auto [mode, port, stb, ibf, intr] = each_strobed_input();
    PpiBench ppi{mode};
    ppi.drive(port, 0x11);
    CHECK_FALSE(ppi.pin(ibf));
    ppi.pull_low(stb);
    CHECK(ppi.pin(ibf));
    ppi.drive(port, 0x22);
    ppi.let_go();
    ppi.drive(port, 0x33);
    CHECK(ppi.status(ibf));
    CHECK(ppi.in(port) == 0x22);
    CHECK_FALSE(ppi.status(ibf));
    CHECK(ppi.in(port) == 0x22);
}

TEST_CASE("while /STB stays low, the input latch is open and IBF stays high") {
    const auto [mode, port, stb, ibf, intr] = each_strobed_input();
    PpiBench ppi{mode};
    ppi.pull_low(stb);
    for (const int byte : {0x11, 0x22}) {
        ppi.drive(port, byte);
        CHECK(ppi.in(port) == byte);
        CHECK(ppi.status(ibf));
    }
}

TEST_CASE("an input's INTR needs /STB, IBF and INTE high, and falls at the read (figure 9)") {
    const auto [mode, port, stb, ibf, intr] = each_strobed_input();
    PpiBench ppi{mode};
    ppi.set_bit(stb, true);
    CHECK_FALSE(ppi.pin(intr));
    ppi.pull_low(stb);
    CHECK_FALSE(ppi.pin(intr));
    ppi.let_go();
    CHECK(ppi.pin(intr));
    ppi.set_bit(stb, false);
    CHECK_FALSE(ppi.pin(intr));
    ppi.set_bit(stb, true);
    CHECK(ppi.status(intr));
    ppi.read(port);
    CHECK_FALSE(ppi.pin(intr));
}

TEST_CASE("a write lowers /OBF, until /ACK goes low (figure 11)") {
    const auto [mode, port, ack, obf, intr] = each_strobed_output();
    PpiBench ppi{mode};
    CHECK(ppi.pin(obf));
    ppi.write(port, 0x5a);
    CHECK_FALSE(ppi.status(obf));
    ppi.pull_low(ack);
    CHECK(ppi.pin(obf));
    CHECK(ppi.pins(port) == 0x5a);
}

TEST_CASE("an output's INTR needs /ACK, /OBF and INTE high, and falls at the write (figure 11)") {
    const auto [mode, port, ack, obf, intr] = each_strobed_output();
    PpiBench ppi{mode};
    CHECK_FALSE(ppi.pin(intr));
    ppi.set_bit(ack, true);
    CHECK(ppi.pin(intr));
    ppi.write(port, 0x5a);
    CHECK_FALSE(ppi.pin(intr));
    ppi.pull_low(ack);
    CHECK_FALSE(ppi.pin(intr));
    ppi.let_go();
    CHECK(ppi.status(intr));
}

TEST_CASE("the status word has INTE where the pins have /STB or /ACK (figure 17)") {
    const auto [mode, bit] = GENERATE(table<int, int>({{a_strobed_input, 4},
                                                       {a_strobed_output, 6},
                                                       {b_strobed_input, 2},
                                                       {b_strobed_output, 2},
                                                       {a_bidirectional, 4},
                                                       {a_bidirectional, 6}}));
    PpiBench ppi{mode};
    CHECK(ppi.pin(bit));
    CHECK_FALSE(ppi.status(bit));
    ppi.set_bit(bit, true);
    ppi.pull_low(bit);
    CHECK_FALSE(ppi.pin(bit));
    CHECK(ppi.status(bit));
}

TEST_CASE("a write to port C reaches only a group in mode 0 (Special Mode Combination Considerations)") {
    const auto [mode, reached] = GENERATE(table<int, int>({{a_strobed_input, 0x07},
                                                           {a_strobed_output, 0x07},
                                                           {a_bidirectional, 0x07},
                                                           {b_strobed_input, 0xf0},
                                                           {a_strobed_input | b_strobed_output, 0x00}}));
    PpiBench ppi{mode};
    const int before = ppi.in(Ppi::c);
    ppi.write(Ppi::c, ~before);
    CHECK((ppi.in(Ppi::c) ^ before) == reached);
}

TEST_CASE("the two pins that port A's mode 1 leaves over are inputs, or outputs for bit set/reset") {
    const auto [mode, bit] = GENERATE(table<int, int>(
        {{a_strobed_input, 6}, {a_strobed_input, 7}, {a_strobed_output, 4}, {a_strobed_output, 5}}));
    PpiBench output{mode};
    PpiBench input{mode | 0x08};
    for (const bool level : {true, false}) {
        output.set_bit(bit, level);
        CHECK(output.pin(bit) == level);
        input.drive(Ppi::c, level ? 0xff : ~(1 << bit));
        input.set_bit(bit, !level);
        CHECK(input.status(bit) == level);
    }
}

TEST_CASE("in mode 2, port A drives its pins only while /ACK is low, and keeps both bytes (figure 15)") {
    // Bits 5 to 3 of the control word do not matter (figure 13).
    PpiBench ppi{a_bidirectional | GENERATE(0x00, 0x08, 0x10, 0x20, 0x38)};
    ppi.write(Ppi::a, 0x11);
    ppi.drive(Ppi::a, 0x22);
    CHECK(ppi.pins(Ppi::a) == 0x22);
    ppi.pulse(4);
    ppi.drive(Ppi::a, 0xff);
    ppi.pull_low(6);
    CHECK(ppi.pins(Ppi::a) == 0x11);
    ppi.let_go();
    CHECK(ppi.pins(Ppi::a) == 0xff);
    CHECK(ppi.in(Ppi::a) == 0x22);
}

TEST_CASE("the Plus ASIC's PPI keeps its outputs when a mode is set") {
    PpiBench ppi{all_outputs, true};
    ppi.write(Ppi::a, 0x12);
    ppi.write(Ppi::c, 0x34);
    ppi.write(Ppi::control, all_inputs);
    ppi.write(Ppi::control, all_outputs);
    CHECK(ppi.in(Ppi::a) == 0x12);
    CHECK(ppi.in(Ppi::c) == 0x34);
}

TEST_CASE("the Plus ASIC's PPI has mode 0 alone, with port B an input and port C an output") {
    for (int mode = 0x80; mode <= 0xff; ++mode) {
        CAPTURE(mode);
        PpiBench ppi{mode, true};
        for (const Ppi::Port port : {Ppi::a, Ppi::b, Ppi::c}) {
            ppi.drive(port, 0xa5);
            ppi.write(port, 0x5a);
        }
        ppi.set_bit(0, true);
        const int port_a = (mode & 0x10) != 0 ? 0xa5 : 0x5a;
        REQUIRE(std::array{ppi.in(Ppi::a), ppi.in(Ppi::b), ppi.in(Ppi::c)} == std::array{port_a, 0xa5, 0x5b});
    }
}

TEST_CASE("a PPI that is made from another's state, and given its pins, goes on as that one does") {
    std::mt19937 random{Catch::rngSeed()};
    Ppi unbroken{PpiState{}, false};
    std::array<std::uint8_t, 3> outside{0xff, 0xff, 0xff};
    for (int round = 0; round < 5000; ++round) {
        Ppi resumed{unbroken.state(), false};
        for (const Ppi::Port port : {Ppi::a, Ppi::b, Ppi::c}) resumed.drive(port, outside[port]);

        const auto port = static_cast<Ppi::Port>(random() % 4);
        const std::uint8_t byte = random();
        const auto action = random() % 3;
        CAPTURE(round);
        if (action == 0) {
            for (Ppi* ppi : {&unbroken, &resumed}) ppi->write(port, byte);
        } else if (action == 1 && port != Ppi::control) {
            outside[port] = byte;
            for (Ppi* ppi : {&unbroken, &resumed}) ppi->drive(port, byte);
        } else {
            REQUIRE(resumed.read(port) == unbroken.read(port));
        }
        REQUIRE(resumed.state() == unbroken.state());
    }
}

}  // namespace tribeam::test
