#pragma once

#include <cstdint>

#include "chips/z80/alu.hpp"
#include "chips/z80/datapath.hpp"
#include "chips/z80/opcode.hpp"

namespace tribeam::z80 {

// The opcodes after CB: x chooses a shift, BIT, RES or SET, y the shift or the bit, and z the operand.
// The page is regular enough to decode at run time.
template <Z80Bus Bus>
class BitPage {
public:
    static void execute(Datapath<Bus>& cpu) {
        const Opcode op{cpu.fetch_opcode()};
        if (operand(op.z) == Operand::memory) return on_memory(cpu, op, cpu.hl());

        std::uint8_t& value = cpu[operand(op.z)];
        if (op.x == bit) {
            cpu.set_flags(alu::test_bit(op.y, value, value, cpu.f));
        } else {
            value = modified(cpu, op, value);
        }
    }

    // DD CB d op and FD CB d op. The opcode arrives as data, with no refresh, while d is being added.
    static void execute_indexed(Datapath<Bus>& cpu, Z80Prefix prefix) {
        const std::uint16_t address = cpu.indexed_address(prefix);
        const Opcode op{cpu.immediate_byte()};
        cpu.idle(2);
        on_memory(cpu, op, address);
    }

private:
    enum Group { shift, bit, res, set };

    static void on_memory(Datapath<Bus>& cpu, Opcode op, std::uint16_t address) {
        const std::uint8_t value = cpu.bus.read(address);
        cpu.idle(1);
        if (op.x == bit) return cpu.set_flags(alu::test_bit(op.y, value, high_byte(cpu.wz), cpu.f));

        const std::uint8_t result = modified(cpu, op, value);
        cpu.bus.write(address, result);
        // An indexed opcode that names a register works on memory all the same, and copies the result there.
        if (operand(op.z) != Operand::memory) cpu[operand(op.z)] = result;
    }

    static std::uint8_t modified(Registers& cpu, Opcode op, std::uint8_t value) {
        if (op.x == shift) return cpu.latch(alu::shift(static_cast<Shift>(op.y), value, cpu.f));
        const int mask = 1 << op.y;
        return op.x == set ? value | mask : value & ~mask;
    }
};

}  // namespace tribeam::z80
