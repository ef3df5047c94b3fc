#pragma once

#include <array>
#include <cstdint>

#include "chips/z80/arithmetic.hpp"
#include "chips/z80/blocks.hpp"
#include "chips/z80/branches.hpp"
#include "chips/z80/datapath.hpp"
#include "chips/z80/opcode.hpp"
#include "chips/z80/transfers.hpp"

namespace tribeam::z80 {

// The opcodes after ED. Decoding is partial, so NEG, RETN and IM have mirrors; the gaps do nothing.
template <Z80Bus Bus>
class ExtendedPage {
public:
    using Cpu = Datapath<Bus>;

    template <Opcode Op>
    static void execute(Cpu& cpu) {
        if constexpr (Op.x == 1) from_40_to_7f<Op>(cpu);
        if constexpr (Op.x == 2 && Op.y >= 4) block<Op>(cpu);
        // No pin shows this. It is for a bus that wants to know, and costs the other opcodes nothing.
        if constexpr (is_gap(Op) && requires { cpu.bus.note_spare_opcode(Op.byte); })
            cpu.bus.note_spare_opcode(Op.byte);
    }

private:
    static constexpr bool is_gap(Opcode op) {
        if (op.x == 1) return op.z == 7 && op.y >= 6;
        return op.x != 2 || op.y < 4 || op.z >= 4;
    }

    template <Opcode Op>
    static void from_40_to_7f(Cpu& cpu) {
        constexpr Pair rr = pair(Op.p);
        if constexpr (Op.z == 0) input<operand(Op.y)>(cpu);
        if constexpr (Op.z == 1) output<operand(Op.y)>(cpu);
        if constexpr (Op.z == 2 && Op.q == 0) accumulate_word<alu::sbc_words, rr>(cpu);
        if constexpr (Op.z == 2 && Op.q == 1) accumulate_word<alu::adc_words, rr>(cpu);
        if constexpr (Op.z == 3 && Op.q == 0) cpu.write_word(cpu.immediate_word(), get<rr>(cpu));
        if constexpr (Op.z == 3 && Op.q == 1) set<rr>(cpu, cpu.read_word(cpu.immediate_word()));
        if constexpr (Op.z == 4) cpu.a = cpu.latch(alu::subtract(0, cpu.a));  // NEG
        if constexpr (Op.z == 5) return_from_interrupt(cpu);
        if constexpr (Op.z == 6) cpu.im = std::array<std::uint8_t, 4>{0, 0, 1, 2}[Op.y % 4];
        if constexpr (Op.z == 7 && Op.y < 4) special_load<Op>(cpu);
        if constexpr (Op.byte == 0x67) rotate_digits<Shift::rr>(cpu);
        if constexpr (Op.byte == 0x6f) rotate_digits<Shift::rl>(cpu);
    }

    // LD I,A, LD R,A, LD A,I and LD A,R
    template <Opcode Op>
    static void special_load(Cpu& cpu) {
        std::uint8_t& special = Op.q == 0 ? cpu.i : cpu.r;
        cpu.idle(1);
        if constexpr (Op.p == 0) special = cpu.a;
        if constexpr (Op.p == 1) load_accumulator_special(cpu, special);
    }

    template <Opcode Op>
    static void block(Cpu& cpu) {
        constexpr int step = Op.q == 0 ? 1 : -1;
        constexpr bool repeats = Op.p == 3;
        if constexpr (Op.z == 0) block_load<step, repeats>(cpu);
        if constexpr (Op.z == 1) block_compare<step, repeats>(cpu);
        if constexpr (Op.z == 2) block_input<step, repeats>(cpu);
        if constexpr (Op.z == 3) block_output<step, repeats>(cpu);
    }
};

}  // namespace tribeam::z80
