#include "viewer/breakpoints.hpp"

#include <fmt/core.h>

#include "debug/disassembler.hpp"

namespace tribeam {
namespace {

auto stops_at(std::uint16_t address) {
    return [address](const Condition& other) {
        return other.kind == Condition::pc && other.value && !other.last && other.covers(address);
    };
}

// A label moves with its code even when lines are added above it, so it comes first.
Words names_for(Debugger& debugger, std::uint16_t address) {
    const SymbolTable& symbols = debugger.symbols();
    Words names{symbols.name_at(address)};
    if (const auto line = symbols.source().place_of(address, debugger.machine().memory()))
        names.push_back(symbols.source().name_of(*line));
    names.insert(names.end(), {place_name(address, symbols), fmt::format("&{:04X}", address)});
    return names;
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
    if (std::erase_if(debugger.breakpoints(), stops_at(address)) > 0) return;
    for (const std::string& name : names_for(debugger, address)) {
        // A name may be missing, or may read as something else, such as "interrupt".
        try {
            Condition condition = parse_condition("breakpoint", name, debugger.symbols());
            if (stops_at(address)(condition)) return debugger.breakpoints().push_back(std::move(condition));
        } catch (const InputError&) {
            continue;
        }
    }
}

std::vector<Condition> users_breakpoints(Debugger& debugger) {
    std::vector<Condition> breakpoints = debugger.breakpoints();
    std::erase_if(breakpoints, [&](const Condition& one) {
        return std::ranges::count(debugger.symbols().breakpoints(), one.text) > 0;
    });
    return breakpoints;
}

void restore_breakpoints(Debugger& debugger, const std::vector<Condition>& breakpoints, const Warn& tell) {
    for (const Condition& old : breakpoints) {
        // One that is at no address can still be read again, when its label has come back.
        Condition& kept = debugger.breakpoints().emplace_back(Condition{.text = old.text, .value = -1});
        try {
            kept = parse_condition("a breakpoint is set aside", old.text, debugger.symbols());
        } catch (const InputError& error) {
            tell(error.what());
        }
        kept.is_enabled = old.is_enabled;
    }
}

}  // namespace tribeam
