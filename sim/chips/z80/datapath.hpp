#pragma once

#include <cstdint>

#include "chips/time.hpp"
#include "chips/z80/bus.hpp"
#include "chips/z80/registers.hpp"
#include "chips/z80/words.hpp"

namespace tribeam::z80 {

// The registers joined to the bus, with the sequences of machine cycles that instructions share.
template <Z80Bus Bus>
struct Datapath : Registers {
    explicit Datapath(Bus& pins) : bus{pins} {}

    void idle(int t_states) { bus.idle(TStates{t_states}); }

    std::uint8_t fetch_opcode() { return bus.fetch(pc++, next_refresh_address()); }
    std::uint8_t immediate_byte() { return bus.read(pc++); }

    std::uint16_t immediate_word() {
        const std::uint8_t low = immediate_byte();
        return word(immediate_byte(), low);
    }

    // Both leave WZ on the second byte.
    std::uint16_t read_word(std::uint16_t address) {
        const std::uint8_t low = bus.read(address);
        wz = address + 1;
        return word(bus.read(wz), low);
    }

    void write_word(std::uint16_t address, std::uint16_t value) {
        bus.write(address, low_byte(value));
        wz = address + 1;
        bus.write(wz, high_byte(value));
    }

    // The internal T-state decrements SP ahead of the first write.
    void push(std::uint16_t value) {
        idle(1);
        bus.write(--sp, high_byte(value));
        bus.write(--sp, low_byte(value));
    }

    std::uint16_t pop() {
        const std::uint8_t low = bus.read(sp++);
        return word(bus.read(sp++), low);
    }

    void jump(std::uint16_t target) { pc = wz = target; }

    void call(std::uint16_t target) {
        push(pc);
        jump(target);
    }

    // Reads the d of (IX+d) or (IY+d). The addition takes five T-states more, which are the caller's to
    // spend.
    std::uint16_t indexed_address(Z80Prefix which) { return wz = displace(index(which), immediate_byte()); }

    Bus& bus;
};

// The address of (HL), (IX+d) or (IY+d), ready for use.
template <Z80Prefix Prefix, typename Bus>
std::uint16_t operand_address(Datapath<Bus>& cpu) {
    if constexpr (Prefix == Z80Prefix::none) {
        return cpu.hl();
    } else {
        const std::uint16_t address = cpu.indexed_address(Prefix);
        cpu.idle(5);
        return address;
    }
}

template <Operand Which, Z80Prefix Prefix, typename Bus>
std::uint8_t read_operand(Datapath<Bus>& cpu) {
    if constexpr (Which == Operand::memory) {
        return cpu.bus.read(operand_address<Prefix>(cpu));
    } else {
        return get<Which, Prefix>(cpu);
    }
}

}  // namespace tribeam::z80
