#include "core_init/adapter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <regex>

namespace tribeam {
namespace {

// A Verilog expression, and what is uncertain about it.
struct Wiring {
    std::string value;
    std::string doubt{};
};

std::string inverted(const std::string& value) {
    if (value == "1'b0") return "1'b1";
    if (value.find(' ') != std::string::npos) return "!(" + value + ")";
    return value.starts_with('!') ? value.substr(1) : "!" + value;
}

std::string line_with(const std::string& code, const std::string& doubt) {
    return doubt.empty() ? code + "\n" : fmt::format("{}  // {}{}\n", code, guess_mark, doubt);
}

// VHDL allows names that are keywords here.
std::string escaped(const std::string& name) {
    static const std::regex plain{
        R"((?!(do|int|bit|byte|logic|ref|final|const|input|output|reg)$)[a-zA-Z_]\w*)"};
    return std::regex_match(name, plain) ? name : "\\" + name + " ";
}

constexpr const char* tick_counter = R"(
  // The tick of the microsecond. CCLK is first high in tick 11.
  logic [3:0] tick;
  logic cclk_was;
  always_ff @(posedge clk_i) begin
    if (tick_en_i) begin
      cclk_was <= cclk_o;
      tick <= cclk_o && !cclk_was ? 4'd12 : tick + 4'd1;
    end
  end
)";

class AdapterWriter {
public:
    explicit AdapterWriter(const Seating& seating)
        : socket_{seating.socket}, crtc_{seating.crtc}, gate_array_{seating.gate_array} {}

    [[nodiscard]] std::string text() const {
        std::string body;
        if (crtc_ != nullptr) body += instance_of(*crtc_);
        if (gate_array_ != nullptr && gate_array_ != crtc_) body += instance_of(*gate_array_);
        body += "\n" + assignments();
        const std::string counter = mentions(body, "tick") ? tick_counter : "";
        return fmt::format(
            "// An adapter: the ports of tribeam's {0} socket, round your core. docs/sockets.md describes "
            "them.\n"
            "// Pins were matched by their names. Check each guess, and then delete its comment.\n"
            "module user_{0} (\n{1}\n);\n{2}{3}{4}endmodule\n",
            name_of(socket_), fmt::join(port_list(counter + body), ",\n"), wires(), counter, body);
    }

private:
    static bool mentions(const std::string& code, std::string_view name) {
        const std::string uncommented = std::regex_replace(code, std::regex{R"(//.*|\.\w+)"}, "");
        return std::regex_search(uncommented, std::regex{fmt::format(R"(\b{}\b)", name)});
    }

    static std::string range_of(int bits) { return bits > 1 ? fmt::format("[{}:0]", bits - 1) : ""; }

    [[nodiscard]] std::string prefix_of(const Chip& chip) const {
        return &chip == gate_array_ ? (&chip == crtc_ ? "video" : "gate_array") : "crtc";
    }

    [[nodiscard]] std::string wire_of(const Chip& chip, const Pin& pin) const {
        return prefix_of(chip) + "_" + pin.port.name;
    }

    [[nodiscard]] static bool has_wire(const Pin& pin) {
        return pin.port.direction == "output" && pin.role != Role::unknown;
    }

    // An output's value, made active high. Empty if the chip has no such pin.
    [[nodiscard]] std::string output(const Chip* chip, Role role) const {
        const Pin* const pin = chip != nullptr ? chip->pin(role) : nullptr;
        if (pin == nullptr) return {};
        return (pin->is_active_low ? "!" : "") + wire_of(*chip, *pin);
    }

    // Of two ports with one name, the first is the usual one, and the second is for a pin of just its width.
    [[nodiscard]] std::vector<Port> socket_ports() const {
        const auto bits_of = [](const Chip* chip, Role role) {
            return chip != nullptr && chip->has(role) ? chip->pin(role)->port.bits : 0;
        };
        std::vector<Port> found;
        for (const Port& port : ports::all) {
            if (port.need_in(socket_) == Port::absent) continue;
            if (found.empty() || found.back().name != port.name) {
                found.push_back(port);
            } else if (port.bits == (port.is_input() ? bits_of(gate_array_, Role::video_in)
                                                     : bits_of(crtc_, Role::display))) {
                found.back() = port;
            }
        }
        return found;
    }

    [[nodiscard]] Words port_list(const std::string& body) const {
        Words list;
        for (const Port& port : socket_ports()) {
            if (port.need_in(socket_) == Port::optional && !mentions(body, port.name)) continue;
            list.push_back(fmt::format("  {:6} logic {:6} {}", port.is_input() ? "input" : "output",
                                       range_of(port.bits), port.name));
        }
        return list;
    }

    [[nodiscard]] std::string wires() const {
        std::string lines;
        for (const Chip* chip : {crtc_, gate_array_ != crtc_ ? gate_array_ : nullptr}) {
            for (const Pin& pin : chip != nullptr ? chip->pins : std::vector<Pin>{}) {
                if (has_wire(pin))
                    lines += fmt::format("  logic {:6} {};\n", range_of(pin.port.bits), wire_of(*chip, pin));
            }
        }
        return lines;
    }

    [[nodiscard]] std::string instance_of(const Chip& chip) const {
        std::string lines = fmt::format("\n  {} u_{} (\n", escaped(chip.name), prefix_of(chip));
        for (const Pin& pin : chip.pins) {
            const Wiring wiring = wiring_of(chip, pin);
            lines += line_with(fmt::format("    .{}({}){}", escaped(pin.port.name), wiring.value,
                                           &pin == &chip.pins.back() ? "" : ","),
                               wiring.doubt);
        }
        return lines + "  );\n";
    }

    [[nodiscard]] Wiring wiring_of(const Chip& chip, const Pin& pin) const {
        if (pin.port.direction == "output") return {has_wire(pin) ? wire_of(chip, pin) : ""};
        if (pin.port.direction != "input") return {"", "a socket has no pin that goes both ways"};
        Wiring wiring = &chip == gate_array_ ? gate_array_input(pin) : crtc_input(pin);
        if (wiring.value.empty()) wiring = shared_input(pin);
        if (wiring.value.empty()) {
            const bool idles_high =
                pin.is_active_low || std::regex_search(pin.port.name, std::regex{"^n[A-Z_]|_[nN]$"});
            return {idles_high ? "'1" : "'0", "the socket has nothing like it, so it is held idle"};
        }
        if (pin.is_active_low) wiring.value = inverted(wiring.value);
        return wiring;
    }

    // These three give an input's value as if it were active high, or nothing.
    [[nodiscard]] static Wiring shared_input(const Pin& pin) {
        switch (pin.role) {
        case Role::clock: return {"clk_i"};
        case Role::reset: return {"!rst_ni"};
        case Role::tick_enable: return {"tick_en_i"};
        case Role::data_in: return {"data_i"};
        case Role::crtc_type:
            return {fmt::format("{}'(crtc_type_i)", pin.port.bits),
                    "it numbers the types 0 to 4, as the CPC's users do"};
        default: return {};
        }
    }

    [[nodiscard]] Wiring crtc_input(const Pin& pin) const {
        const bool is_alone = socket_ == Socket::crtc;
        const std::string is_selected = is_alone ? "!cs_ni" : "!a14_i";
        const std::string rw = is_alone ? "rw_i" : "a9_i";
        const std::string access = (is_alone ? "enable_i" : "!iorq_ni && m1_ni") +
                                   (crtc_->has(Role::chip_select) ? "" : " && " + is_selected);
        const auto enable = [&](const char* port, Role role, int tick) -> std::string {
            if (is_alone) return port;
            return gate_array_->has(role) ? output(gate_array_, role)
                                          : fmt::format("tick_en_i && tick == 4'd{}", tick);
        };
        switch (pin.role) {
        case Role::clock:
            return {"clk_i", crtc_->has(Role::character_enable)
                                 ? ""
                                 : "the core has no enable; it must step once a microsecond"};
        case Role::character_enable: return {enable("char_en_i", Role::cclk_falls, 15)};
        case Role::half_enable:
            return {enable("half_en_i", Role::cclk_rises, 10), "this enable comes in mid-character"};
        case Role::chip_select:
            return {crtc_->has(Role::access_enable) ? is_selected : is_selected + " && " + access};
        case Role::address:
        case Role::register_select: return {is_alone ? "rs_i" : "a8_i"};
        case Role::read_not_write: return {rw};
        case Role::read: return {access + " && " + rw};
        case Role::write: return {access + " && !" + rw};
        case Role::access_enable:
            return {access, is_alone ? "a level, as on the board; e_i is a pulse of one clock"
                                     : "a level, straight from /IORQ"};
        default: return {};
        }
    }

    [[nodiscard]] Wiring gate_array_input(const Pin& pin) const {
        const bool is_alone = socket_ == Socket::gate_array;
        switch (pin.role) {
        case Role::iorq: return {"!iorq_ni"};
        case Role::m1: return {"!m1_ni"};
        case Role::read: return {"!rd_ni"};
        case Role::write: return {"!wr_ni"};
        case Role::mreq: return {"1'b0"};
        case Role::a15: return {"a15_i"};
        case Role::a14: return {"a14_i"};
        case Role::a13: return {is_alone ? "" : "a13_i"};
        case Role::a9: return {is_alone ? "" : "a9_i"};
        case Role::a8: return {is_alone ? "" : "a8_i"};
        case Role::address: return address_bus(pin.port.bits);
        case Role::hsync_in: return {is_alone ? "hsync_i" : "hsync_o"};
        case Role::vsync_in: return {is_alone ? "vsync_i" : "vsync_o"};
        case Role::display_in: return {is_alone ? "de_i" : "de_o"};
        case Role::video_in: return {"video_data_i"};
        case Role::data_in: return gate_array_->has(Role::video_in) ? Wiring{} : shared_bus();
        default: return {};
        }
    }

    [[nodiscard]] Wiring address_bus(int bits) const {
        if (bits == 2) return {"{a15_i, a14_i}"};
        const std::string high_byte =
            socket_ == Socket::video ? "a15_i, a14_i, a13_i, 3'b111, a9_i, a8_i" : "a15_i, a14_i, 6'h3f";
        return {fmt::format("{}'({{{}, 8'hff}} >> {})", bits, high_byte, std::max(16 - bits, 0)),
                bits == 16 ? "" : "these are the address's highest bits"};
    }

    [[nodiscard]] Wiring shared_bus() const {
        const std::string is_cpus = output(gate_array_, Role::cpu_has_bus);
        return {(is_cpus.empty() ? "!iorq_ni && ready_o" : is_cpus) + " ? data_i : video_data_i",
                "the Z80 and the RAM share this bus, as on the real chip"};
    }

    [[nodiscard]] std::string assignments() const {
        std::string lines;
        for (const Port& port : socket_ports()) {
            if (port.is_input()) continue;
            Wiring wiring = source_of(port);
            if (wiring.value.empty())
                wiring = {port.name == ports::data_out.name ? "8'hff" : "'0", "no pin has a name like it"};
            lines += line_with(fmt::format("  assign {} = {};", port.name, wiring.value), wiring.doubt);
        }
        return lines;
    }

    [[nodiscard]] Wiring source_of(const Port& port) const {
        struct Source {
            const Port& port;
            const Chip* chip;
            Role role;
        };
        const std::array<Source, 11> sources{{{ports::data_out, crtc_, Role::data_out},
                                              {ports::ma, crtc_, Role::ma},
                                              {ports::ra, crtc_, Role::ra},
                                              {ports::de, crtc_, Role::display},
                                              {ports::hsync, crtc_, Role::hsync},
                                              {ports::vsync, crtc_, Role::vsync},
                                              {ports::phi_n, gate_array_, Role::phi},
                                              {ports::ready, gate_array_, Role::ready},
                                              {ports::cclk, gate_array_, Role::cclk},
                                              {ports::int_n, gate_array_, Role::interrupt},
                                              {ports::sync_n, gate_array_, Role::sync}}};
        const auto* const source =
            std::ranges::find(sources, port.name, [](const Source& s) { return s.port.name; });
        if (source == sources.end()) return colour();
        const std::string value = output(source->chip, source->role);
        if (value.empty()) return {};
        const int bits = source->chip->pin(source->role)->port.bits;
        if (bits != port.bits)
            return {fmt::format("{}'({})", port.bits, value), "its width is not the socket's"};
        return {port.name.ends_with("_no") ? inverted(value) : value};
    }

    [[nodiscard]] Wiring colour() const {
        if (gate_array_->has(Role::rgb)) return {output(gate_array_, Role::rgb), "each gun is 0, 1 or 2"};
        Words guns;
        std::string doubt;
        for (const auto& [level, enable] : {std::pair{Role::red, Role::red_enable},
                                            {Role::green, Role::green_enable},
                                            {Role::blue, Role::blue_enable}}) {
            if (!gate_array_->has(level)) return {};
            const std::string gun = output(gate_array_, level);
            const int bits = gate_array_->pin(level)->port.bits;
            if (gate_array_->has(enable)) {
                guns.push_back(
                    fmt::format("{} ? 2'd1 : {{{}, 1'b0}}", inverted(output(gate_array_, enable)), gun));
            } else {
                const int half = bits > 2 ? 3 << (std::min(bits, 16) - 2) : 2;
                guns.push_back(fmt::format("{0} == 0 ? 2'd0 : {0} < {1} ? 2'd1 : 2'd2", gun, half));
                doubt = "these levels are off, half and full";
            }
        }
        return {fmt::format("{{\n    {}\n  }}", fmt::join(guns, ",\n    ")), doubt};
    }

    Socket socket_;
    const Chip* crtc_;
    const Chip* gate_array_;
};

}  // namespace

std::string adapter_for(const Seating& seating) {
    return AdapterWriter{seating}.text();
}

}  // namespace tribeam
