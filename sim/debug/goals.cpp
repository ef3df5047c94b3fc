#include "debug/goals.hpp"

#include <algorithm>

#include "debug/disassembler.hpp"

namespace tribeam {
namespace {

bool is_about_to_fetch(const Z80State& cpu) {
    return !cpu.halted && cpu.between_instructions();
}

bool has_call_since(const CallTrail& trail, Microseconds time) {
    return !trail.state().calls.empty() && trail.state().calls.back().time >= time;
}

// The Z80 has left the code for which `is_inside` holds, and is not in a call or an interrupt made from
// there.
Goal past_code(Machine& machine, const CallTrail& trail, std::function<bool(std::uint16_t)> is_inside) {
    return [&machine, &trail, is_inside = std::move(is_inside), start = machine.cpu_time()] {
        const Z80State& cpu = machine.cpu();
        return is_about_to_fetch(cpu) && !has_call_since(trail, start) && !is_inside(cpu.pc);
    };
}

}  // namespace

Goal past_instruction(Machine& machine, const CallTrail& trail) {
    const std::uint16_t start = instruction_in_hand(machine.cpu());
    return past_code(machine, trail, [start](std::uint16_t pc) { return pc == start; });
}

Goal past_line(Machine& machine, const CallTrail& trail, const SourceMap& source) {
    const auto line_at = [&machine, &source](std::uint16_t pc) {
        return source.place_of(pc, machine.memory());
    };
    const std::optional<SourcePlace> line = line_at(instruction_in_hand(machine.cpu()));
    if (!line) return past_instruction(machine, trail);
    return past_code(machine, trail, [line_at, line](std::uint16_t pc) { return line_at(pc) == line; });
}

Goal out_of_call(Machine& machine, const CallTrail& trail) {
    if (!trail.state().calls.empty()) {
        return [&trail, made = trail.state().calls.back().time] {
            return std::ranges::count(trail.state().calls, made, &OpenCall::time) == 0;
        };
    }
    // Nobody saw the call, as after a snapshot. Its RET is the first to leave SP higher than it is now.
    return [&machine, &trail, sp = machine.cpu().sp] {
        return trail.last_return() == trail.state().last_instruction && trail.state().calls.empty() &&
               static_cast<std::int16_t>(machine.cpu().sp - sp) > 0;
    };
}

Goal at_address(Machine& machine, std::uint16_t address) {
    return [&machine, address] { return machine.cpu().pc == address && is_about_to_fetch(machine.cpu()); };
}

Goal at_beam(Machine& machine, int line, int us) {
    Beam place{machine.fields(), line, us};
    if (place <= machine.beam()) ++place.field;
    return [&machine, place] { return machine.beam() >= place && machine.cpu().between_instructions(); };
}

}  // namespace tribeam
