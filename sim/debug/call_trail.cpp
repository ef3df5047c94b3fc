#include "debug/call_trail.hpp"

#include <algorithm>
#include <utility>

#include "debug/disassembler.hpp"

namespace tribeam {
namespace {

// Past this, the oldest call is forgotten.
constexpr std::size_t most_open_calls = 64;

constexpr bool opcodes_return(std::uint32_t opcodes) {
    return opcodes == 0xc9 || (opcodes & ~0x38U) == 0xc0 || (opcodes & ~0x38U) == 0xed45;
}

constexpr bool opcodes_jump_to_register(std::uint32_t opcodes) {
    return opcodes == 0xe9 || opcodes == 0xdde9 || opcodes == 0xfde9;
}

}  // namespace

CallTrail::CallTrail(Machine& machine) : machine_{machine} {
    machine.trace(*this);
}

void CallTrail::restore(const State& state) {
    s_ = state;
    last_return_ = Microseconds{-1};
    step_ = {};
    opcodes_ = 0;
}

void CallTrail::on_instruction(const Z80State& cpu, Microseconds time) {
    settle(cpu);
    step_ = {.time = time, .from = cpu.pc, .sp = cpu.sp};
    is_idle_ = cpu.halted;
    if (!cpu.halted && cpu.between_instructions()) s_.last_instruction = time;
}

void CallTrail::on_cycle(const MachineCycle& cycle) {
    if (cycle.kind == MachineCycle::fetch && !is_idle_) opcodes_ = opcodes_ << 8 | cycle.data;
    if (cycle.kind == MachineCycle::acknowledge) step_.is_interrupt = true;
}

void CallTrail::settle(const Z80State& cpu) {
    const std::uint32_t opcodes = std::exchange(opcodes_, 0);
    const auto pushed = static_cast<std::int16_t>(step_.sp - cpu.sp);
    if (pushed == 2 && (step_.is_interrupt || is_call(opcodes))) {
        // A call whose return address has just been overwritten will never return.
        end_call_made_with(step_.sp);
        if (s_.calls.size() == most_open_calls) s_.calls.erase(s_.calls.begin());
        const int length = step_.is_interrupt ? 0 : (opcodes & 7) == 7 ? 1 : 3;
        step_.to = cpu.pc;
        step_.return_address = step_.from + length;
        s_.calls.push_back(step_);
    } else if (pushed == -2 && opcodes_return(opcodes)) {
        last_return_ = step_.time;
        end_call_made_with(cpu.sp);
    } else if (opcodes_jump_to_register(opcodes) ||
               (!s_.calls.empty() && s_.calls.back().return_address == cpu.pc)) {
        end_call_made_with(cpu.sp);
    }
    step_.is_interrupt = false;
}

// With all that it has called.
void CallTrail::end_call_made_with(std::uint16_t sp) {
    s_.calls.erase(std::ranges::find(s_.calls, sp, &OpenCall::sp), s_.calls.end());
}

}  // namespace tribeam
