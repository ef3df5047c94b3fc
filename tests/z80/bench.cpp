#include "z80/bench.hpp"

#include <fmt/core.h>

#include "chips/bus_clock.hpp"
#include "chips/z80.hpp"

namespace tribeam::test {
namespace {

class RecordingBus {
public:
    explicit RecordingBus(Z80Bench& bench) : bench_{bench} {}

    std::uint8_t fetch(std::uint16_t address, std::uint16_t refresh_address) {
        return record({MachineCycle::fetch, TStates{4}, address, bench_.memory[address], refresh_address});
    }
    std::uint8_t read(std::uint16_t address) {
        return record({MachineCycle::read, TStates{3}, address, bench_.memory[address]});
    }
    void write(std::uint16_t address, std::uint8_t data) {
        bench_.memory[address] = record({MachineCycle::write, TStates{3}, address, data});
    }
    std::uint8_t in(std::uint16_t port, std::uint8_t /*left_on_bus*/) {
        return record({MachineCycle::in, TStates{4}, port, bench_.input(port)});
    }
    void out(std::uint16_t port, std::uint8_t data) { record({MachineCycle::out, TStates{4}, port, data}); }
    void idle(TStates length) { record({MachineCycle::idle, length}); }

    bool interrupt_requested() {
        ++bench_.interrupt_samples;
        return bench_.interrupt_line;
    }
    std::uint8_t acknowledge_interrupt(std::uint16_t pc, std::uint16_t refresh_address) {
        return record({MachineCycle::acknowledge, TStates{6}, pc, bench_.interrupt_data, refresh_address});
    }

private:
    std::uint8_t record(const MachineCycle& cycle) { return bench_.cycles.emplace_back(cycle).data; }

    Z80Bench& bench_;
};

}  // namespace

void Z80Bench::load(std::uint16_t address, const std::vector<std::uint8_t>& bytes) {
    for (const std::uint8_t byte : bytes) memory[address++] = byte;
}

// A new core for every step, so each test also shows that Z80State is all there is to save.
void Z80Bench::step(int count) {
    RecordingBus bus{*this};
    for (; count > 0; --count) {
        Z80 core{bus};
        core.state() = cpu;
        core.step();
        cpu = core.state();
    }
}

TStates Z80Bench::t_states() const {
    TStates total{};
    for (const MachineCycle& cycle : cycles) total += cycle.length;
    return total;
}

Microseconds Z80Bench::cpc_time() const {
    BusClock clock;
    for (const MachineCycle& cycle : cycles) {
        switch (cycle.kind) {
        case MachineCycle::fetch: clock.opcode_fetch(); break;
        case MachineCycle::read:
        case MachineCycle::write: clock.memory_access(); break;
        case MachineCycle::in:
        case MachineCycle::out: clock.port_access(); break;
        case MachineCycle::acknowledge: clock.interrupt_acknowledge(); break;
        case MachineCycle::idle: clock.idle(cycle.length); break;
        }
    }
    return clock.next_fetch();
}

std::string differences(const Z80State& actual, const Z80State& expected) {
    if (actual == expected) return {};

    std::string report = "the state differs\n";
    const auto compare = [&](const char* name, auto field) {
        const auto is = static_cast<unsigned>(std::invoke(field, actual));
        const auto should_be = static_cast<unsigned>(std::invoke(field, expected));
        if (is != should_be) report += fmt::format("{} is {:04x}, expected {:04x}\n", name, is, should_be);
    };
    compare("AF", &Z80State::af);
    compare("BC", &Z80State::bc);
    compare("DE", &Z80State::de);
    compare("HL", &Z80State::hl);
    compare("IR", &Z80State::ir);
    compare("IX", &Z80State::ix);
    compare("IY", &Z80State::iy);
    compare("SP", &Z80State::sp);
    compare("PC", &Z80State::pc);
    compare("WZ", &Z80State::wz);
    compare("AF'", &Z80State::af_alt);
    compare("BC'", &Z80State::bc_alt);
    compare("DE'", &Z80State::de_alt);
    compare("HL'", &Z80State::hl_alt);
    compare("IM", &Z80State::im);
    compare("IFF1", &Z80State::iff1);
    compare("IFF2", &Z80State::iff2);
    compare("halted", &Z80State::halted);
    compare("prefix", &Z80State::prefix);
    compare("Q", &Z80State::q);
    compare("after_ei", &Z80State::after_ei);
    compare("after_ld_a_ir", &Z80State::after_ld_a_ir);
    return report;
}

std::string describe(const MachineCycle& cycle) {
    constexpr std::array names{"fetch", "read", "write", "in", "out", "acknowledge"};
    if (cycle.kind == MachineCycle::idle) return fmt::format("idle {}", cycle.length.count());
    return fmt::format("{} {:04x} {:02x}", names.at(cycle.kind), cycle.address, cycle.data);
}

}  // namespace tribeam::test
