#pragma once

#include <cstdint>

#include "chips/z80/arithmetic.hpp"
#include "chips/z80/bit_page.hpp"
#include "chips/z80/branches.hpp"
#include "chips/z80/datapath.hpp"
#include "chips/z80/dispatch.hpp"
#include "chips/z80/extended_page.hpp"
#include "chips/z80/opcode.hpp"
#include "chips/z80/transfers.hpp"

namespace tribeam::z80 {

// The opcode map, on its own or after DD or FD. Each line below is one row or one cell of it.
template <Z80Bus Bus, Z80Prefix Prefix = Z80Prefix::none>
class MainPage {
public:
    using Cpu = Datapath<Bus>;

    template <Opcode Op>
    static void execute(Cpu& cpu) {
        if constexpr (Op.byte == 0xdd) {
            prefixed<Z80Prefix::ix>(cpu);
        } else if constexpr (Op.byte == 0xfd) {
            prefixed<Z80Prefix::iy>(cpu);
        } else {
            const std::uint8_t last_q = cpu.q;
            cpu.forget_last_instruction();
            if constexpr (Op.x == 0) from_00_to_3f<Op>(cpu, last_q);
            if constexpr (Op.x == 1) from_40_to_7f<Op>(cpu);
            if constexpr (Op.x == 2) from_80_to_bf<Op>(cpu);
            if constexpr (Op.x == 3) from_c0_to_ff<Op>(cpu);
        }
    }

private:
    static constexpr bool indexed = Prefix != Z80Prefix::none;

    // Of several prefixes the last one counts. Leaving it pending keeps a step short in an endless run.
    template <Z80Prefix Next>
    static void prefixed(Cpu& cpu) {
        if constexpr (!indexed) {
            dispatch<MainPage<Bus, Next>>(cpu, cpu.fetch_opcode());
        } else {
            cpu.prefix = Next;
        }
    }

    template <Opcode Op>
    static void from_00_to_3f(Cpu& cpu, std::uint8_t last_q) {
        constexpr Pair rr = pair(Op.p);
        if constexpr (Op.byte == 0x08) exchange<Pair::af>(cpu, cpu.af_alt);
        if constexpr (Op.byte == 0x10) count_down_and_jump(cpu);
        if constexpr (Op.byte == 0x18) jump_relative_if(cpu, true);
        if constexpr (Op.z == 0 && Op.y >= 4) jump_relative_if(cpu, holds<Condition{Op.y - 4}>(cpu.f));
        if constexpr (Op.z == 1 && Op.q == 0) set<rr, Prefix>(cpu, cpu.immediate_word());
        if constexpr (Op.z == 1 && Op.q == 1) accumulate_word<alu::add_words, rr, Prefix>(cpu);
        if constexpr (Op.byte == 0x02 || Op.byte == 0x12) store_accumulator(cpu, get<rr>(cpu));
        if constexpr (Op.byte == 0x0a || Op.byte == 0x1a) load_accumulator(cpu, get<rr>(cpu));
        if constexpr (Op.byte == 0x22) cpu.write_word(cpu.immediate_word(), hl(cpu));
        if constexpr (Op.byte == 0x2a) set<Pair::hl, Prefix>(cpu, cpu.read_word(cpu.immediate_word()));
        if constexpr (Op.byte == 0x32) store_accumulator(cpu, cpu.immediate_word());
        if constexpr (Op.byte == 0x3a) load_accumulator(cpu, cpu.immediate_word());
        if constexpr (Op.z == 3) step_pair<rr, Prefix>(cpu, Op.q == 0 ? 1 : -1);
        if constexpr (Op.z == 4) modify<alu::increment, operand(Op.y), Prefix>(cpu);
        if constexpr (Op.z == 5) modify<alu::decrement, operand(Op.y), Prefix>(cpu);
        if constexpr (Op.z == 6) load_immediate<operand(Op.y), Prefix>(cpu);
        if constexpr (Op.z == 7 && Op.y < 4) cpu.a = cpu.latch(alu::rotate<Shift{Op.y}>(cpu.a, cpu.f));
        if constexpr (Op.byte == 0x27) cpu.a = cpu.latch(alu::decimal_adjust(cpu.a, cpu.f));
        if constexpr (Op.byte == 0x2f) cpu.a = cpu.latch(alu::complement(cpu.a, cpu.f));
        if constexpr (Op.byte == 0x37) cpu.set_flags(alu::set_carry(cpu.a, cpu.f, last_q));
        if constexpr (Op.byte == 0x3f) cpu.set_flags(alu::complement_carry(cpu.a, cpu.f, last_q));
    }

    template <Opcode Op>
    static void from_40_to_7f(Cpu& cpu) {
        if constexpr (Op.byte == 0x76) {
            cpu.halted = true;  // in the place of LD (HL),(HL)
        } else {
            load<operand(Op.y), operand(Op.z), Prefix>(cpu);
        }
    }

    template <Opcode Op>
    static void from_80_to_bf(Cpu& cpu) {
        accumulate<Arithmetic{Op.y}>(cpu, read_operand<operand(Op.z), Prefix>(cpu));
    }

    template <Opcode Op>
    static void from_c0_to_ff(Cpu& cpu) {
        constexpr Pair rr = stacked_pair(Op.p);
        constexpr Condition cc{Op.y};
        if constexpr (Op.z == 0) return_if(cpu, holds<cc>(cpu.f));
        if constexpr (Op.z == 1 && Op.q == 0) set<rr, Prefix>(cpu, cpu.pop());
        if constexpr (Op.byte == 0xc9) cpu.jump(cpu.pop());  // RET
        if constexpr (Op.byte == 0xd9) exchange_register_sets(cpu);
        if constexpr (Op.byte == 0xe9) cpu.pc = hl(cpu);  // JP (HL)
        if constexpr (Op.byte == 0xf9) load_stack_pointer(cpu, hl(cpu));
        if constexpr (Op.z == 2) jump_if(cpu, holds<cc>(cpu.f));
        if constexpr (Op.byte == 0xc3) jump_if(cpu, true);
        if constexpr (Op.byte == 0xcb && !indexed) BitPage<Bus>::execute(cpu);
        if constexpr (Op.byte == 0xcb && indexed) BitPage<Bus>::execute_indexed(cpu, Prefix);
        if constexpr (Op.byte == 0xd3) output_accumulator(cpu);
        if constexpr (Op.byte == 0xdb) input_accumulator(cpu);
        if constexpr (Op.byte == 0xe3) exchange_stack_top<Prefix>(cpu);
        if constexpr (Op.byte == 0xeb) exchange_de_hl(cpu);
        if constexpr (Op.byte == 0xf3) cpu.iff1 = cpu.iff2 = false;                // DI
        if constexpr (Op.byte == 0xfb) cpu.iff1 = cpu.iff2 = cpu.after_ei = true;  // EI
        if constexpr (Op.z == 4) call_if(cpu, holds<cc>(cpu.f));
        if constexpr (Op.z == 5 && Op.q == 0) cpu.push(get<rr, Prefix>(cpu));
        if constexpr (Op.byte == 0xcd) call_if(cpu, true);
        if constexpr (Op.byte == 0xed) dispatch<ExtendedPage<Bus>>(cpu, cpu.fetch_opcode());
        if constexpr (Op.z == 6) accumulate<Arithmetic{Op.y}>(cpu, cpu.immediate_byte());
        if constexpr (Op.z == 7) cpu.call(Op.y * 8);  // RST
    }

    static std::uint16_t hl(Cpu& cpu) { return get<Pair::hl, Prefix>(cpu); }
};

}  // namespace tribeam::z80
