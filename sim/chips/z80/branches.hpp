#pragma once

#include <cstdint>

#include "chips/z80/datapath.hpp"

// Jumps, calls and returns. Operands are read whether or not the branch is taken.
namespace tribeam::z80 {

// JR
template <typename Bus>
void jump_relative_if(Datapath<Bus>& cpu, bool taken) {
    const std::uint8_t displacement = cpu.immediate_byte();
    if (!taken) return;
    cpu.idle(5);
    cpu.jump(displace(cpu.pc, displacement));
}

// DJNZ
template <typename Bus>
void count_down_and_jump(Datapath<Bus>& cpu) {
    cpu.idle(1);
    jump_relative_if(cpu, --cpu.b != 0);
}

// JP
template <typename Bus>
void jump_if(Datapath<Bus>& cpu, bool taken) {
    cpu.wz = cpu.immediate_word();
    if (taken) cpu.pc = cpu.wz;
}

// CALL
template <typename Bus>
void call_if(Datapath<Bus>& cpu, bool taken) {
    cpu.wz = cpu.immediate_word();
    if (taken) cpu.call(cpu.wz);
}

// RET cc
template <typename Bus>
void return_if(Datapath<Bus>& cpu, bool taken) {
    cpu.idle(1);
    if (taken) cpu.jump(cpu.pop());
}

// RETN and RETI, which differ only to a peripheral that watches the opcodes go by.
template <typename Bus>
void return_from_interrupt(Datapath<Bus>& cpu) {
    cpu.iff1 = cpu.iff2;
    cpu.jump(cpu.pop());
}

}  // namespace tribeam::z80
