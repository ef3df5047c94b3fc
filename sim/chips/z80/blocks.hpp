#pragma once

#include <cstdint>

#include "chips/z80/alu.hpp"
#include "chips/z80/datapath.hpp"

// Block instructions, one pass at a time. Step is +1 for LDI and its kin, -1 for LDD and its kin.
namespace tribeam::z80 {

// A repeat winds PC back to fetch the instruction again, and the subtraction leaves PC's bits in Y and X.
// Only an interrupt handler, or an instruction that overwrites itself, gets to see them.
template <typename Bus>
void repeat_instruction(Datapath<Bus>& cpu) {
    cpu.idle(5);
    cpu.pc -= 2;
    cpu.wz = cpu.pc + 1;
    cpu.set_flags((cpu.f & ~flag::yx) | (high_byte(cpu.pc) & flag::yx));
}

// LDI and CPI show bits 1 and 3 of an internal sum in Y and X, and whether BC has more to count in P/V.
constexpr std::uint8_t block_memory_flags(std::uint8_t sum, std::uint16_t bc) {
    return (sum << 4 & flag::y) | (sum & flag::x) | flag_if(bc != 0, flag::pv);
}

// INI and OUTI add the byte moved to C or L, as stepped, only to set flags.
constexpr std::uint8_t block_port_flags(std::uint8_t value, std::uint8_t addend, std::uint8_t b) {
    const int sum = value + addend;
    return result_flags(b) | flag_if(sum > 0xff, flag::h | flag::c) | parity_flag((sum & 7) ^ b) |
           flag_if((value & 0x80) != 0, flag::n);
}

// While INIR or OTIR winds back, B passes through the ALU again: stepped if C is set, downwards if N is.
constexpr std::uint8_t repeated_port_flags(std::uint8_t f, std::uint8_t b) {
    const int change = (f & flag::n) != 0 ? -1 : 1;
    const std::uint8_t stepped = (f & flag::c) != 0 ? b + change : b;
    const std::uint8_t odd_parity = parity_flag(stepped & 7) ^ flag::pv;
    return ((f & ~flag::h) | ((b ^ stepped) & flag::h)) ^ odd_parity;
}

// LDI, LDD, LDIR and LDDR
template <int Step, bool Repeats, typename Bus>
void block_load(Datapath<Bus>& cpu) {
    const std::uint8_t value = cpu.bus.read(cpu.hl());
    cpu.bus.write(cpu.de(), value);
    cpu.idle(2);
    cpu.set_hl(cpu.hl() + Step);
    cpu.set_de(cpu.de() + Step);
    cpu.set_bc(cpu.bc() - 1);
    cpu.set_flags((cpu.f & (flag::s | flag::z | flag::c)) | block_memory_flags(cpu.a + value, cpu.bc()));
    if (Repeats && cpu.bc() != 0) repeat_instruction(cpu);
}

// CPI, CPD, CPIR and CPDR
template <int Step, bool Repeats, typename Bus>
void block_compare(Datapath<Bus>& cpu) {
    const auto [difference, flags] = alu::subtract(cpu.a, cpu.bus.read(cpu.hl()));
    const int half_borrow = (flags & flag::h) != 0 ? 1 : 0;
    cpu.idle(5);
    cpu.set_hl(cpu.hl() + Step);
    cpu.set_bc(cpu.bc() - 1);
    cpu.wz += Step;
    cpu.set_flags((flags & (flag::s | flag::z | flag::h | flag::n)) | (cpu.f & flag::c) |
                  block_memory_flags(difference - half_borrow, cpu.bc()));
    if (Repeats && cpu.bc() != 0 && difference != 0) repeat_instruction(cpu);
}

template <bool Repeats, typename Bus>
void finish_port_pass(Datapath<Bus>& cpu, std::uint8_t value, std::uint8_t addend) {
    cpu.set_flags(block_port_flags(value, addend, cpu.b));
    if (Repeats && cpu.b != 0) {
        cpu.set_flags(repeated_port_flags(cpu.f, cpu.b));
        repeat_instruction(cpu);
    }
}

// INI, IND, INIR and INDR address the port before they count B down.
template <int Step, bool Repeats, typename Bus>
void block_input(Datapath<Bus>& cpu) {
    cpu.idle(1);
    const std::uint8_t value = cpu.bus.in(cpu.bc(), 0xff);
    cpu.wz = cpu.bc() + Step;
    --cpu.b;
    cpu.bus.write(cpu.hl(), value);
    cpu.set_hl(cpu.hl() + Step);
    finish_port_pass<Repeats>(cpu, value, cpu.c + Step);
}

// OUTI, OUTD, OTIR and OTDR count B down first, which matters where B selects the device, as on a CPC.
template <int Step, bool Repeats, typename Bus>
void block_output(Datapath<Bus>& cpu) {
    cpu.idle(1);
    const std::uint8_t value = cpu.bus.read(cpu.hl());
    --cpu.b;
    cpu.bus.out(cpu.bc(), value);
    cpu.wz = cpu.bc() + Step;
    cpu.set_hl(cpu.hl() + Step);
    finish_port_pass<Repeats>(cpu, value, cpu.l);
}

}  // namespace tribeam::z80
