#include "core/harness.hpp"

#include <fmt/format.h>

#include "base/input_error.hpp"
#include "base/letter_case.hpp"
#include "base/suggestion.hpp"

namespace tribeam {
namespace {

// A falling edge of its own would cost a second run of Verilator's scheduler.
constexpr const char* harness_form = R"(module {0} (
  input  logic [63:0] pins_i,
  output logic [63:0] pins_o
);
  logic clk /* verilator public_flat_rw */;
  always @(posedge clk) clk <= 1'b0;
{1}
  assign pins_o = 64'd0{2};
  {3} {3} ({4});
endmodule
)";

std::vector<Port> ports_named(std::string_view name, Socket socket) {
    std::vector<Port> found;
    std::ranges::copy_if(ports::all, std::back_inserter(found), [&](const Port& port) {
        return port.name == name && port.need_in(socket) != Port::absent;
    });
    return found;
}

std::string did_you_mean(const std::string& name, Socket socket) {
    Words names;
    for (const Port& port : ports::all) {
        if (port.need_in(socket) != Port::absent) names.emplace_back(port.name);
    }
    const std::optional<std::string> nearest = nearest_name(name, names);
    return nearest ? "; did you mean " + *nearest + "?" : "";
}

// Nothing, for an output that is the user's own affair.
std::optional<Port> socket_port_for(const Design::Port& given, Socket socket) {
    const std::string name = in_lower_case(given.name);
    const std::vector<Port> choices = ports_named(name, socket);
    if (choices.empty() && given.direction == "output") return std::nullopt;
    if (choices.empty()) {
        throw InputError{given.place, fmt::format("the {} socket has no input {}{}", name_of(socket),
                                                  given.name, did_you_mean(name, socket))};
    }
    const std::string_view direction = choices.front().is_input() ? "input" : "output";
    if (given.direction != direction)
        throw InputError{given.place, fmt::format("{} must be an {}", given.name, direction)};
    const auto port = std::ranges::find(choices, given.bits, &Port::bits);
    if (port != choices.end()) return *port;
    const std::string other_width = choices.size() > 1 ? fmt::format("{} or ", choices.front().bits) : "";
    throw InputError{given.place, fmt::format("{} must have {}{}{}", given.name, other_width,
                                              counted(choices.back().bits, "bit"),
                                              given.bits > 0 ? fmt::format(", not {}", given.bits) : "")};
}

void check_none_missing(const Design::Module& top, Socket socket) {
    Words given;
    for (const Design::Port& port : top.ports) given.push_back(in_lower_case(port.name));
    Words missing;
    for (const Port& port : ports::all) {
        const auto lacks = [&](const Words& names) { return std::ranges::count(names, port.name) == 0; };
        if (port.need_in(socket) == Port::required && lacks(given) && lacks(missing))
            missing.emplace_back(port.name);
    }
    if (missing.empty()) return;
    // A misspelt port is the likelier place.
    for (const Design::Port& port : top.ports) {
        const std::string name = in_lower_case(port.name);
        if (const auto meant = nearest_name(name, missing);
            meant && ports_named(name, socket).empty() && missing.size() < 3) {
            throw InputError{port.place, fmt::format("the {} socket has no port {}; did you mean {}?",
                                                     name_of(socket), port.name, *meant)};
        }
    }
    throw InputError{top.place,
                     fmt::format("the {} socket needs {} to have {}{}", name_of(socket), top.name,
                                 fmt::join(missing, ", "),
                                 missing.size() < 3 ? "" : "; tribeam core init writes an adapter")};
}

}  // namespace

Harness harness_for(const Design::Module& top, Socket socket) {
    check_none_missing(top, socket);
    Harness harness;
    std::string wires;
    std::string outputs;
    Words connections;
    for (const Design::Port& given : top.ports) {
        const std::optional<Port> port = socket_port_for(given, socket);
        if (!port) continue;
        std::string signal{port->name};
        if (port->name == ports::clk.name) {
            signal = "clk";
        } else if (port->is_input()) {
            signal = fmt::format("pins_i[{}+:{}]", port->first_bit, port->bits);
            harness.inputs_used |= port->mask();
        } else {
            wires += fmt::format("  logic [{}:0] {};\n", port->bits - 1, signal);
            outputs += fmt::format(" | 64'({}) << {}", signal, port->first_bit);
        }
        connections.push_back(fmt::format(".{}({})", given.name, signal));
    }
    harness.text =
        fmt::format(harness_form, Harness::module, wires, outputs, top.name, fmt::join(connections, ", "));
    return harness;
}

}  // namespace tribeam
