#pragma once

#include <array>
#include <cstdint>

#include "chips/z80/alu.hpp"
#include "chips/z80/opcode.hpp"
#include "chips/z80/state.hpp"
#include "chips/z80/words.hpp"

// The state as instructions see it. Under a prefix, HL means IX or IY, and H and L mean its halves.
namespace tribeam::z80 {

struct Registers : Z80State {
    // Any operand but Operand::memory, whatever the prefix.
    std::uint8_t& operator[](Operand which) {
        static constexpr std::array<std::uint8_t Z80State::*, 8> members{
            &Z80State::b, &Z80State::c, &Z80State::d, &Z80State::e,
            &Z80State::h, &Z80State::l, nullptr,      &Z80State::a};
        return this->*members[static_cast<int>(which)];
    }

    std::uint16_t& index(Z80Prefix which) { return which == Z80Prefix::ix ? ix : iy; }

    // For flags that were computed. POP AF and EX AF,AF' only move them, and leave Q clear.
    void set_flags(std::uint8_t flags) { f = q = flags; }

    // Keeps a result's flags and passes its value on.
    template <typename Value>
    Value latch(alu::Result<Value> result) {
        set_flags(result.flags);
        return result.value;
    }

    void forget_last_instruction() {
        q = 0;
        after_ei = false;
        after_ld_a_ir = false;
    }

    // Only seven bits of R count.
    std::uint16_t next_refresh_address() {
        const std::uint8_t before = r;
        r = (before & 0x80) | ((before + 1) & 0x7f);
        // Not ir(): that loads both bytes at once, which stalls until the last store to R is done.
        return i * 0x100 + before;
    }
};

template <Operand Which, Z80Prefix Prefix>
std::uint8_t get(Registers& cpu) {
    static_assert(Which != Operand::memory);
    if constexpr (Prefix != Z80Prefix::none && Which == Operand::h) return high_byte(cpu.index(Prefix));
    if constexpr (Prefix != Z80Prefix::none && Which == Operand::l) return low_byte(cpu.index(Prefix));
    return cpu[Which];
}

template <Operand Which, Z80Prefix Prefix>
void set(Registers& cpu, std::uint8_t value) {
    static_assert(Which != Operand::memory);
    if constexpr (Prefix != Z80Prefix::none && Which == Operand::h) {
        cpu.index(Prefix) = word(value, low_byte(cpu.index(Prefix)));
    } else if constexpr (Prefix != Z80Prefix::none && Which == Operand::l) {
        cpu.index(Prefix) = word(high_byte(cpu.index(Prefix)), value);
    } else {
        cpu[Which] = value;
    }
}

template <Pair Which, Z80Prefix Prefix = Z80Prefix::none>
std::uint16_t get(Registers& cpu) {
    if constexpr (Which == Pair::bc) return cpu.bc();
    if constexpr (Which == Pair::de) return cpu.de();
    if constexpr (Which == Pair::hl && Prefix == Z80Prefix::none) return cpu.hl();
    if constexpr (Which == Pair::hl && Prefix != Z80Prefix::none) return cpu.index(Prefix);
    if constexpr (Which == Pair::sp) return cpu.sp;
    if constexpr (Which == Pair::af) return cpu.af();
}

template <Pair Which, Z80Prefix Prefix = Z80Prefix::none>
void set(Registers& cpu, std::uint16_t value) {
    if constexpr (Which == Pair::bc) cpu.set_bc(value);
    if constexpr (Which == Pair::de) cpu.set_de(value);
    if constexpr (Which == Pair::hl && Prefix == Z80Prefix::none) cpu.set_hl(value);
    if constexpr (Which == Pair::hl && Prefix != Z80Prefix::none) cpu.index(Prefix) = value;
    if constexpr (Which == Pair::sp) cpu.sp = value;
    if constexpr (Which == Pair::af) cpu.set_af(value);
}

template <Pair Which>
void exchange(Registers& cpu, std::uint16_t& alternate) {
    const std::uint16_t value = get<Which>(cpu);
    set<Which>(cpu, alternate);
    alternate = value;
}

}  // namespace tribeam::z80
