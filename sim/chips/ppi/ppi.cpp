#include "chips/ppi/ppi.hpp"

#include "chips/state_table.hpp"

namespace tribeam {
namespace {

// Figure 6, "Mode Definition Format".
constexpr std::uint8_t mode_set_flag = 0x80;
constexpr std::uint8_t a_mode_2 = 0x40;
constexpr std::uint8_t a_mode_1 = 0x20;
constexpr std::uint8_t a_input = 0x10;
constexpr std::uint8_t c_upper_input = 0x08;
constexpr std::uint8_t b_mode_1 = 0x04;
constexpr std::uint8_t b_input = 0x02;
constexpr std::uint8_t c_lower_input = 0x01;

constexpr std::uint8_t pc(int bit) {
    return 1 << bit;
}

}  // namespace

void list_state(StateTable& table, PpiState& state) {
    table.add_each("ppi.latch", state.latches, 0, 0xff);
    table.add("ppi.control", state.control, mode_set_flag, 0xff);
    table.add_each("ppi.input_latch", state.input_latches, 0, 0xff);
}

Ppi::Ppi(const PpiState& state, bool plus_asic) : s_{state}, plus_asic_{plus_asic} {
    decode_mode();
}

void Ppi::write(Port port, std::uint8_t value) {
    if (port == a || port == b) {
        s_.latches[port] = value;
        write_port_c(handshakes_[port].obf, 0);
    } else if (port == c) {
        // "Special Mode Combination Considerations": this reaches only the groups that are in mode 0.
        const int group_a = handshakes_[a].intr != 0 ? 0xf8 : 0;
        const int group_b = handshakes_[b].intr != 0 ? 0x0f : 0;
        write_port_c(~(group_a | group_b), value);
    } else if ((value & mode_set_flag) != 0) {
        set_mode(value);
    } else {
        // Figure 7, "Bit Set/Reset Format". In the place of /STB or /ACK it reaches INTE (figure 18).
        write_port_c(pc(value >> 1 & 7), (value & 1) * 0xff);
    }
    follow_handshakes();
}

std::uint8_t Ppi::read(Port port) {
    if (port == control) return 0xff;
    if (port == c) {
        // Figure 17: the status word has INTE where the pins have /STB and /ACK.
        const int enables = handshakes_[a].stb | handshakes_[a].ack | handshakes_[b].stb | handshakes_[b].ack;
        return (pins(c) & ~enables) | (s_.latches[c] & enables);
    }
    const Handshake& handshake = handshakes_[port];
    if (handshake.stb == 0) return pins(port);
    write_port_c(handshake.ibf, 0);
    follow_handshakes();
    // The input latch is open for as long as /STB is low.
    return held_low(handshake.stb) ? pins(port) : s_.input_latches[port];
}

void Ppi::drive(Port port, std::uint8_t levels) {
    if (port != c) {
        outside_.at(port) = levels;
        return;
    }
    for (const Port strobed : {a, b}) {
        if (held_low(handshakes_[strobed].stb & levels)) s_.input_latches[strobed] = pins(strobed);
    }
    outside_[c] = levels;
    follow_handshakes();
}

std::uint8_t Ppi::pins(Port port) const {
    // "Bidirectional Bus I/O Control Signal Definition": /ACK enables port A's output buffer.
    if (port == a && handshakes_[a].stb != 0 && held_low(handshakes_[a].ack)) return s_.latches[a];
    return (outside_.at(port) & inputs_[port]) | (s_.latches[port] & ~inputs_[port]);
}

void Ppi::list_signals(ChipSignals& signals) const {
    signals.insert(signals.end(), {{"ppi.control", 8, s_.control},
                                   {"ppi.port_a", 8, pins(a)},
                                   {"ppi.port_b", 8, pins(b)},
                                   {"ppi.port_c", 8, pins(c)}});
}

// "Mode Selection": the output registers and the status flip-flops are reset, which leaves /OBF high.
void Ppi::set_mode(std::uint8_t word) {
    s_.control = word;
    decode_mode();
    if (plus_asic_) return;
    s_.latches = {};
    s_.input_latches = {};
    write_port_c(handshakes_[a].obf | handshakes_[b].obf, 0xff);
}

// "Mode Definition Summary".
void Ppi::decode_mode() {
    const int word = plus_asic_ ? (s_.control & a_input) | b_input : s_.control;
    const auto any = [word](int bits) { return (word & bits) != 0; };

    handshakes_ = {};
    if (any(a_mode_2)) {
        handshakes_[a] = {.stb = pc(4), .ibf = pc(5), .ack = pc(6), .obf = pc(7), .intr = pc(3)};
    } else if (any(a_mode_1)) {
        handshakes_[a] = any(a_input) ? Handshake{.stb = pc(4), .ibf = pc(5), .intr = pc(3)}
                                      : Handshake{.ack = pc(6), .obf = pc(7), .intr = pc(3)};
    }
    if (any(b_mode_1)) {
        handshakes_[b] = any(b_input) ? Handshake{.stb = pc(2), .ibf = pc(1), .intr = pc(0)}
                                      : Handshake{.ack = pc(2), .obf = pc(1), .intr = pc(0)};
    }

    inputs_[a] = any(a_input | a_mode_2) ? 0xff : 0;
    inputs_[b] = any(b_input) ? 0xff : 0;
    inputs_[c] = (any(c_upper_input) ? 0xf0 : 0) | (any(c_lower_input) ? 0x0f : 0);
    for (const auto& [stb, ibf, ack, obf, intr] : handshakes_) {
        inputs_[c] = (inputs_[c] | stb | ack) & ~(ibf | obf | intr);
    }
}

void Ppi::write_port_c(std::uint8_t bits, std::uint8_t value) {
    s_.latches[c] = (s_.latches[c] & ~bits) | (value & bits);
}

// "Input Control Signal Definition", "Output Control Signal Definition" and the note to figure 15.
void Ppi::follow_handshakes() {
    for (const auto& [stb, ibf, ack, obf, intr] : handshakes_) {
        if (intr == 0) continue;
        if (held_low(stb)) write_port_c(ibf, 0xff);
        if (held_low(ack)) write_port_c(obf, 0xff);
        // The latch has INTE in the pin's place.
        const auto requests = [this](int pin, int flag) {
            return (outside_[c] & s_.latches[c] & pin) != 0 && (s_.latches[c] & flag) != 0;
        };
        write_port_c(intr, requests(stb, ibf) || requests(ack, obf) ? 0xff : 0);
    }
}

}  // namespace tribeam
