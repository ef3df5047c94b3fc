#pragma once

#include <cstdint>
#include <utility>

#include "chips/z80/datapath.hpp"

// Instructions that move data: loads, exchanges, input and output.
namespace tribeam::z80 {

// LD r,r'. Beside (IX+d) or (IY+d), H and L keep their own meaning.
template <Operand To, Operand From, Z80Prefix Prefix, typename Bus>
void load(Datapath<Bus>& cpu) {
    if constexpr (To == Operand::memory) {
        cpu.bus.write(operand_address<Prefix>(cpu), cpu[From]);
    } else if constexpr (From == Operand::memory) {
        cpu[To] = cpu.bus.read(operand_address<Prefix>(cpu));
    } else {
        set<To, Prefix>(cpu, get<From, Prefix>(cpu));
    }
}

// LD r,n
template <Operand To, Z80Prefix Prefix, typename Bus>
void load_immediate(Datapath<Bus>& cpu) {
    if constexpr (To != Operand::memory) {
        set<To, Prefix>(cpu, cpu.immediate_byte());
    } else if constexpr (Prefix == Z80Prefix::none) {
        cpu.bus.write(cpu.hl(), cpu.immediate_byte());
    } else {
        const std::uint16_t address = cpu.indexed_address(Prefix);
        const std::uint8_t value = cpu.immediate_byte();
        cpu.idle(2);  // reading n hid three T-states of the addition
        cpu.bus.write(address, value);
    }
}

// LD A,(BC), LD A,(DE) and LD A,(nn)
template <typename Bus>
void load_accumulator(Datapath<Bus>& cpu, std::uint16_t address) {
    cpu.a = cpu.bus.read(address);
    cpu.wz = address + 1;
}

// LD (BC),A, LD (DE),A and LD (nn),A
template <typename Bus>
void store_accumulator(Datapath<Bus>& cpu, std::uint16_t address) {
    cpu.bus.write(address, cpu.a);
    cpu.wz = word(cpu.a, address + 1);
}

// LD A,I and LD A,R
template <typename Bus>
void load_accumulator_special(Datapath<Bus>& cpu, std::uint8_t value) {
    cpu.a = value;
    cpu.set_flags(result_flags(value) | flag_if(cpu.iff2, flag::pv) | (cpu.f & flag::c));
    cpu.after_ld_a_ir = true;
}

// LD SP,HL
template <typename Bus>
void load_stack_pointer(Datapath<Bus>& cpu, std::uint16_t value) {
    cpu.idle(2);
    cpu.sp = value;
}

// EX DE,HL, which ignores prefixes.
inline void exchange_de_hl(Registers& cpu) {
    std::swap(cpu.d, cpu.h);
    std::swap(cpu.e, cpu.l);
}

// EXX
inline void exchange_register_sets(Registers& cpu) {
    exchange<Pair::bc>(cpu, cpu.bc_alt);
    exchange<Pair::de>(cpu, cpu.de_alt);
    exchange<Pair::hl>(cpu, cpu.hl_alt);
}

// EX (SP),HL
template <Z80Prefix Prefix, typename Bus>
void exchange_stack_top(Datapath<Bus>& cpu) {
    cpu.wz = cpu.pop();
    cpu.push(get<Pair::hl, Prefix>(cpu));
    cpu.idle(2);
    set<Pair::hl, Prefix>(cpu, cpu.wz);
}

// IN A,(n)
template <typename Bus>
void input_accumulator(Datapath<Bus>& cpu) {
    const std::uint16_t port = word(cpu.a, cpu.immediate_byte());
    // The CRTC Compendium, 4.4.2: a chip that takes this for a write gets A.
    cpu.a = cpu.bus.in(port, cpu.a);
    cpu.wz = port + 1;
}

// OUT (n),A
template <typename Bus>
void output_accumulator(Datapath<Bus>& cpu) {
    const std::uint16_t port = word(cpu.a, cpu.immediate_byte());
    cpu.bus.out(port, cpu.a);
    cpu.wz = word(cpu.a, port + 1);
}

// IN r,(C). In the place of (HL), it only sets the flags.
template <Operand To, typename Bus>
void input(Datapath<Bus>& cpu) {
    const std::uint8_t value = cpu.bus.in(cpu.bc(), 0xff);
    cpu.wz = cpu.bc() + 1;
    cpu.set_flags(logic_flags(value) | (cpu.f & flag::c));
    if constexpr (To != Operand::memory) cpu[To] = value;
}

// OUT (C),r. In the place of (HL), an NMOS part writes 0.
template <Operand From, typename Bus>
void output(Datapath<Bus>& cpu) {
    cpu.bus.out(cpu.bc(), From == Operand::memory ? 0 : cpu[From]);
    cpu.wz = cpu.bc() + 1;
}

}  // namespace tribeam::z80
