#pragma once

#include <tlm_utils/simple_initiator_socket.h>

#include <array>
#include <functional>
#include <map>
#include <vector>

#include "board/bus.hpp"
#include "board/observer.hpp"
#include "chips/z80.hpp"

namespace tribeam {

// The Z80 as a loosely timed TLM initiator. Each time `horizon` moves it runs ahead of the kernel, to the
// first instruction boundary at or after that time.
class CpuModule : public sc_core::sc_module {
public:
    using Socket = tlm_utils::simple_initiator_socket<CpuModule, 8>;

    Socket memory{"memory"};
    Socket io{"io"};
    sc_core::sc_port<VideoWires> video{"video"};
    sc_core::sc_in<sc_core::sc_time> horizon{"horizon"};

    CpuModule(const sc_core::sc_module_name& name, const Z80State& state, TStates start);
    ~CpuModule() override;

    void observe(Observer& observer) { observers_.push_back(&observer); }
    void probe(std::uint16_t address) { stops_[address] |= probed; }
    void add_tracer(Observer& observer);
    void serve(std::uint16_t address, std::function<void(Z80State&)> service) {
        probe(address);
        services_[address] = std::move(service);
    }

    [[nodiscard]] const Z80State& state() const { return core_.state(); }
    [[nodiscard]] const BusClock& clock() const { return pins_.clock; }

private:
    SC_HAS_PROCESS(CpuModule);

    // The core's bus: it times each machine cycle, and serves it by DMI where it can.
    struct Pins {
        CpuModule& module;
        BusClock clock;
        std::array<std::uint8_t*, 4> readable{};
        std::array<std::uint8_t*, 4> writable{};

        std::uint8_t fetch(std::uint16_t address, std::uint16_t refresh_address);
        std::uint8_t read(std::uint16_t address);
        void write(std::uint16_t address, std::uint8_t value);
        std::uint8_t in(std::uint16_t port, std::uint8_t left_on_bus);
        void out(std::uint16_t port, std::uint8_t value);
        void idle(TStates duration) { clock.idle(duration); }
        std::uint8_t acknowledge_interrupt(std::uint16_t pc, std::uint16_t refresh_address);
        bool interrupt_requested();
        void note_spare_opcode(std::uint8_t opcode);
    };

    void run();
    void report_instruction();
    std::uint8_t report(MachineCycle cycle);
    std::uint8_t access_memory(MachineCycle::Kind kind, std::uint16_t address, std::uint8_t value,
                               std::uint16_t refresh_address = 0);
    std::uint8_t access_port(MachineCycle::Kind kind, std::uint16_t port, std::uint8_t value);
    void transport(Socket& socket, tlm::tlm_command command, std::uint16_t address, std::uint8_t value,
                   Ticks time);
    void invalidate_dmi(sc_dt::uint64 first, sc_dt::uint64 last);

    Pins pins_;
    Z80<Pins> core_{pins_};
    const sc_core::sc_time picosecond_ = to_sc_time(Picoseconds{1});
    Picoseconds kernel_time_{};  // the Z80 is never behind it
    TickMask ready_ = ClockPins{}.ready;
    std::uint8_t data_ = 0;
    IoCycle io_cycle_;
    tlm::tlm_generic_payload payload_;
    enum Stop : std::uint8_t { probed = 1, traced = 2 };
    std::array<std::uint8_t, 0x10000> stops_{};
    std::vector<Observer*> tracers_;
    std::vector<Observer*> observers_;
    std::map<std::uint16_t, std::function<void(Z80State&)>> services_;
};

}  // namespace tribeam
