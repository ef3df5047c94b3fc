#pragma once

#include <cstdint>

#include "chips/z80/alu.hpp"
#include "chips/z80/datapath.hpp"

// Instructions that take operands to the ALU and back.
namespace tribeam::z80 {

// ADD, ADC, SUB, SBC, AND, XOR, OR and CP
template <Arithmetic Operation>
void accumulate(Registers& cpu, std::uint8_t value) {
    cpu.a = cpu.latch(alu::arithmetic<Operation>(cpu.a, value, cpu.f));
}

// INC r and DEC r
template <auto Operation, Operand Which, Z80Prefix Prefix, typename Bus>
void modify(Datapath<Bus>& cpu) {
    if constexpr (Which == Operand::memory) {
        const std::uint16_t address = operand_address<Prefix>(cpu);
        const std::uint8_t value = cpu.bus.read(address);
        cpu.idle(1);
        cpu.bus.write(address, cpu.latch(Operation(value, cpu.f)));
    } else {
        set<Which, Prefix>(cpu, cpu.latch(Operation(get<Which, Prefix>(cpu), cpu.f)));
    }
}

// INC rr and DEC rr
template <Pair Which, Z80Prefix Prefix, typename Bus>
void step_pair(Datapath<Bus>& cpu, int change) {
    cpu.idle(2);
    set<Which, Prefix>(cpu, get<Which, Prefix>(cpu) + change);
}

// ADD HL,rr, ADC HL,rr and SBC HL,rr
template <auto Operation, Pair From, Z80Prefix Prefix = Z80Prefix::none, typename Bus>
void accumulate_word(Datapath<Bus>& cpu) {
    const std::uint16_t total = get<Pair::hl, Prefix>(cpu);
    cpu.idle(7);
    cpu.wz = total + 1;
    set<Pair::hl, Prefix>(cpu, cpu.latch(Operation(total, get<From, Prefix>(cpu), cpu.f)));
}

// RLD and RRD rotate three digits: the low one of A and the two at (HL).
template <Shift Direction, typename Bus>
void rotate_digits(Datapath<Bus>& cpu) {
    constexpr bool left = Direction == Shift::rl;
    const std::uint8_t value = cpu.bus.read(cpu.hl());
    const std::uint8_t from_a = cpu.a & 0x0f;
    const std::uint8_t to_a = left ? value >> 4 : value & 0x0f;
    cpu.idle(4);
    cpu.bus.write(cpu.hl(), left ? value << 4 | from_a : from_a << 4 | value >> 4);
    cpu.a = cpu.latch(alu::logic((cpu.a & 0xf0) | to_a, cpu.f & flag::c));
    cpu.wz = cpu.hl() + 1;
}

}  // namespace tribeam::z80
