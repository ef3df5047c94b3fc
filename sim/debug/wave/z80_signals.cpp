#include "debug/wave/z80_signals.hpp"

#include <utility>

#include "debug/disassembler.hpp"

namespace tribeam {

Z80Signals::Z80Signals(Timeline& timeline, Machine& machine, const SymbolTable& symbols)
    : timeline_{timeline},
      machine_{machine},
      symbols_{symbols},
      clk_{timeline.add("z80.clk")},
      pc_{timeline.add("z80.pc", 16, machine.cpu().pc)},
      symbol_{timeline.add("z80.symbol", WaveSignals::text)},
      instruction_{timeline.add("z80.instruction", WaveSignals::text)},
      addr_{timeline.add("z80.addr", 16)},
      data_{timeline.add("z80.data", 8, 0xff)},
      m1_{timeline.add("z80.m1_n", 1, 1)},
      mreq_{timeline.add("z80.mreq_n", 1, 1)},
      iorq_{timeline.add("z80.iorq_n", 1, 1)},
      rd_{timeline.add("z80.rd_n", 1, 1)},
      wr_{timeline.add("z80.wr_n", 1, 1)},
      rfsh_{timeline.add("z80.rfsh_n", 1, 1)},
      wait_{timeline.add("z80.wait_n")},
      int_{timeline.add("z80.int_n", 1, machine.video().gate_array.interrupt ? 0 : 1)},
      texts_(0x10000) {}

void Z80Signals::begin_instruction(const Z80State& cpu) {
    if (cpu.between_instructions()) beginning_ = instruction_in_hand(cpu);
}

void Z80Signals::label_instruction(Instant time, bool is_interrupt) {
    const std::uint16_t pc = *std::exchange(beginning_, {});
    const InstructionBytes bytes = instruction_bytes(machine_.memory(), pc);
    Texts& texts = texts_[pc];
    if (texts.instruction == 0 || texts.bytes != bytes) {
        texts = {bytes, timeline_.text(disassemble(bytes, pc, symbols_).text),
                 timeline_.text(symbols_.routine_name(pc))};
    }
    timeline_.set(time, pc_, pc);
    timeline_.set(time, symbol_, texts.symbol);
    timeline_.set(time, instruction_, is_interrupt ? timeline_.text("interrupt") : texts.instruction);
}

void Z80Signals::add_cycle(const MachineCycle& cycle) {
    // A T-state starts with the clock's rise, two ticks before BusClock counts it.
    constexpr Ticks half{2};
    const Ticks t1 = cycle.start - half;
    const Ticks t2 = t1 + TStates{1};
    const Ticks end = cycle.end - half;
    const auto pulse = [&](std::uint32_t pin, Ticks fall, Ticks rise) {
        timeline_.set(fall, pin, 0);
        timeline_.set(rise, pin, 1);
    };
    if (beginning_) label_instruction(t1, cycle.kind == MachineCycle::acknowledge);
    timeline_.set(t1, addr_, cycle.address);

    const bool is_m1 = cycle.kind == MachineCycle::fetch || cycle.kind == MachineCycle::acknowledge;
    const Ticks released = is_m1 ? end - TStates{2} : end - half;
    const bool drives_data = cycle.kind == MachineCycle::write || cycle.kind == MachineCycle::out;
    timeline_.set(drives_data ? t1 + half : released - TStates{1}, data_, cycle.data);
    switch (cycle.kind) {
    case MachineCycle::fetch:
    case MachineCycle::read:
        pulse(mreq_, t1 + half, released);
        pulse(rd_, t1 + half, released);
        break;
    case MachineCycle::write:
        pulse(mreq_, t1 + half, released);
        pulse(wr_, t2 + half, released);
        break;
    case MachineCycle::in:
    case MachineCycle::out:
        pulse(iorq_, t2, released);
        pulse(drives_data ? wr_ : rd_, t2, released);
        break;
    case MachineCycle::acknowledge: pulse(iorq_, t2 + TStates{1} + half, released); break;
    }
    if (!is_m1) return;
    pulse(m1_, t1, released);
    pulse(rfsh_, released, end);
    pulse(mreq_, released + half, end - half);
    timeline_.set(released, addr_, cycle.refresh_address);
}

void Z80Signals::add_microsecond(Microseconds time, bool interrupt_at_end) {
    constexpr ClockPins clocks;
    timeline_.set_ticks(time, clk_, static_cast<TickMask>(~clocks.phi_n));
    timeline_.set_ticks(time, wait_, clocks.ready);
    timeline_.set(time + Microseconds{1}, int_, interrupt_at_end ? 0 : 1);
}

}  // namespace tribeam
