#include "debug/instruction_time.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "chips/bus_clock.hpp"
#include "chips/z80.hpp"

namespace tribeam {
namespace {

// One instruction at address 0, and zeros everywhere else.
struct StopwatchBus {
    const InstructionBytes& bytes;
    int length;
    BusClock clock{};
    // The core runs on from a prefix that has no effect, which counts as an instruction here.
    std::optional<Microseconds> next_instruction{};

    std::uint8_t fetch(std::uint16_t address, std::uint16_t /*refresh_address*/) {
        const Microseconds time = clock.opcode_fetch();
        if (address == length) next_instruction = time;
        return byte_at(address);
    }
    std::uint8_t read(std::uint16_t address) {
        clock.memory_access();
        return byte_at(address);
    }
    void write(std::uint16_t /*address*/, std::uint8_t /*value*/) { clock.memory_access(); }
    std::uint8_t in(std::uint16_t /*port*/, std::uint8_t left_on_bus) {
        clock.port_access();
        return left_on_bus;
    }
    void out(std::uint16_t /*port*/, std::uint8_t /*value*/) { clock.port_access(); }
    void idle(TStates duration) { clock.idle(duration); }
    static bool interrupt_requested() { return false; }
    static std::uint8_t acknowledge_interrupt(std::uint16_t /*pc*/, std::uint16_t /*refresh*/) {
        return 0xff;
    }

    [[nodiscard]] std::uint8_t byte_at(std::uint16_t address) const {
        return address < length ? bytes[address] : 0;
    }
};

Microseconds time_with(const InstructionBytes& bytes, int length, std::uint16_t af, std::uint16_t bc) {
    StopwatchBus bus{bytes, length};
    Z80<StopwatchBus> z80{bus};
    z80.state().set_af(af);
    z80.state().set_bc(bc);
    z80.state().set_hl(0x8000);
    z80.step();
    return bus.next_instruction.value_or(bus.clock.next_fetch());
}

}  // namespace

InstructionTime time_of_instruction(const InstructionBytes& bytes, int length) {
    // Between them these meet every condition and fail it, and both end and repeat a count in B or in BC.
    const auto [shortest, longest] =
        std::minmax({time_with(bytes, length, 0xff00, 0x0101), time_with(bytes, length, 0xffff, 0x0001)});
    return {.taken = longest, .not_taken = shortest};
}

CodeTime time_of_code(Memory& memory, std::uint16_t first, std::uint16_t last, const SymbolTable& symbols) {
    CodeTime sum;
    for (; first + sum.bytes <= last; ++sum.instructions) {
        const std::uint16_t address = sum.last_instruction = first + sum.bytes;
        const int length = disassemble(memory, address, symbols).length;
        const InstructionTime time = time_of_instruction(instruction_bytes(memory, address), length);
        sum.time = {sum.time.not_taken + time.taken, sum.time.not_taken + time.not_taken};
        sum.bytes += length;
    }
    return sum;
}

std::string describe(const InstructionTime& time) {
    if (time.taken == time.not_taken) return std::to_string(time.taken.count());
    return fmt::format("{}/{}", time.taken.count(), time.not_taken.count());
}

}  // namespace tribeam
