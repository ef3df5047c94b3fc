#pragma once

#include "board/machine.hpp"
#include "debug/disassembler.hpp"
#include "debug/wave/timeline.hpp"

namespace tribeam {

// The scope `z80`: the pins, drawn from each machine cycle as Zilog's timing diagrams have them, and the
// instruction under way.
class Z80Signals {
public:
    Z80Signals(Timeline& timeline, Machine& machine, const SymbolTable& symbols);

    void begin_instruction(const Z80State& cpu);
    void add_cycle(const MachineCycle& cycle);
    // The pins that the Gate Array drives.
    void add_microsecond(Microseconds time, bool interrupt_at_end);

private:
    struct Texts {
        InstructionBytes bytes{};
        std::uint32_t instruction = 0;
        std::uint32_t symbol = 0;
    };

    void label_instruction(Instant time, bool is_interrupt);

    Timeline& timeline_;
    Machine& machine_;
    const SymbolTable& symbols_;
    std::uint32_t clk_, pc_, symbol_, instruction_, addr_, data_, m1_, mreq_, iorq_, rd_, wr_, rfsh_, wait_,
        int_;
    std::vector<Texts> texts_;  // by address
    std::optional<std::uint16_t> beginning_;
};

}  // namespace tribeam
