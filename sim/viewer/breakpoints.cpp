#include "viewer/breakpoints.hpp"

#include <fmt/core.h>

namespace tribeam {
namespace {

auto stops_at(std::uint16_t address) {
    return
        [address](const Condition& other) { return other.kind == Condition::pc && other.value == address; };
}

}  // namespace

void add_breakpoint(Debugger& debugger, const std::string& condition) {
    if (std::ranges::count(debugger.breakpoints(), condition, &Condition::text) > 0) return;
    debugger.breakpoints().push_back(parse_condition("breakpoint", condition, debugger.symbols()));
}

bool has_breakpoint(Debugger& debugger, std::uint16_t address) {
    return std::ranges::any_of(debugger.breakpoints(), stops_at(address));
}

void toggle_breakpoint(Debugger& debugger, std::uint16_t address) {
    if (std::erase_if(debugger.breakpoints(), stops_at(address)) == 0)
        add_breakpoint(debugger, fmt::format("&{:04X}", address));
}

}  // namespace tribeam
