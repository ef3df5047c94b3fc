#include "board/cpu_module.hpp"

#include <utility>

namespace tribeam {
namespace {

constexpr std::uint8_t floating_bus = 0xff;

}  // namespace

CpuModule::CpuModule(const sc_core::sc_module_name& name, const Z80State& state, TStates start)
    : sc_module{name}, pins_{.module = *this, .clock = BusClock{start}} {
    core_.state() = state;
    payload_.set_data_ptr(&data_);
    payload_.set_data_length(1);
    payload_.set_streaming_width(1);
    payload_.set_extension(&io_cycle_);
    memory.register_invalidate_direct_mem_ptr(this, &CpuModule::invalidate_dmi);

    SC_METHOD(run);
    sensitive << horizon;
    dont_initialize();
}

CpuModule::~CpuModule() {
    payload_.clear_extension(&io_cycle_);
}

void CpuModule::run() {
    kernel_time_ = Picoseconds{sc_core::sc_time_stamp().value()};
    const auto end = std::chrono::floor<Microseconds>(Picoseconds{horizon.read().value()});
    if (const TickMask ready = video->ready(); std::exchange(ready_, ready) != ready)
        invalidate_dmi(0, 0xffff);
    while (pins_.clock.settled() < end) {
        if (stops_[core_.state().pc] != 0) [[unlikely]] {
            report_instruction();
        }
        core_.step();
    }
}

// Without DMI, every cycle takes the slow way, where it is reported.
void CpuModule::add_tracer(Observer& observer) {
    tracers_.push_back(&observer);
    for (std::uint8_t& stop : stops_) stop |= traced;
    invalidate_dmi(0, 0xffff);
}

void CpuModule::report_instruction() {
    Z80State& cpu = core_.state();
    video->catch_up(pins_.clock.settled());
    if ((stops_[cpu.pc] & probed) != 0) {
        for (Observer* observer : observers_) observer->on_probe(cpu.pc, pins_.clock.next_fetch());
        if (const auto service = services_.find(cpu.pc); service != services_.end()) service->second(cpu);
    }
    for (Observer* tracer : tracers_) tracer->on_instruction(cpu, pins_.clock.next_fetch());
}

std::uint8_t CpuModule::report(MachineCycle cycle) {
    cycle.end = pins_.clock.now();
    for (Observer* tracer : tracers_) tracer->on_cycle(cycle);
    return cycle.data;
}

inline void CpuModule::transport(Socket& socket, tlm::tlm_command command, std::uint16_t address,
                                 std::uint8_t value, Ticks time) {
    data_ = value;
    payload_.set_command(command);
    payload_.set_address(address);
    payload_.set_dmi_allowed(false);
    payload_.set_response_status(tlm::TLM_INCOMPLETE_RESPONSE);
    // Unlike to_sc_time, this needs no call into the library. It is exact for so short a time.
    const sc_core::sc_time offered = picosecond_ * static_cast<double>((time - kernel_time_).count());
    sc_core::sc_time delay = offered;
    socket->b_transport(payload_, delay);
    // A slow target holds /WAIT low. The Gate Array lets a cycle go on only once a microsecond.
    if (delay > offered) [[unlikely]] {
        pins_.clock.idle(std::chrono::ceil<Microseconds>(Picoseconds{(delay - offered).value()}));
    }
}

std::uint8_t CpuModule::access_memory(MachineCycle::Kind kind, std::uint16_t address, std::uint8_t value,
                                      std::uint16_t refresh_address) {
    const TStates start = pins_.clock.now();
    const Microseconds time = kind == MachineCycle::fetch ? pins_.clock.opcode_fetch_under(ready_)
                                                          : pins_.clock.memory_access_under(ready_);
    const bool is_write = kind == MachineCycle::write;
    transport(memory, is_write ? tlm::TLM_WRITE_COMMAND : tlm::TLM_READ_COMMAND, address, value, time);
    // The fast way knows only the real Gate Array's waits.
    if (payload_.is_dmi_allowed() && tracers_.empty() && ready_ == ClockPins{}.ready) {
        tlm::tlm_dmi dmi;
        auto& slots = is_write ? pins_.writable : pins_.readable;
        // The fast way has no room for a latency.
        if (memory->get_direct_mem_ptr(payload_, dmi) &&
            (is_write ? dmi.get_write_latency() : dmi.get_read_latency()) == sc_core::SC_ZERO_TIME) {
            slots[address / block_size] = dmi.get_dmi_ptr();
        }
    }
    return report({kind, address, data_, refresh_address, start});
}

std::uint8_t CpuModule::access_port(MachineCycle::Kind kind, std::uint16_t port, std::uint8_t value) {
    const TStates start = pins_.clock.now();
    const bool is_write = kind == MachineCycle::out;
    io_cycle_.pulse = pins_.clock.port_pulse();
    transport(io, is_write ? tlm::TLM_WRITE_COMMAND : tlm::TLM_READ_COMMAND, port, value,
              io_cycle_.pulse.fall);
    for (Observer* observer : observers_) observer->on_port_cycle({io_cycle_.pulse, port, data_, is_write});
    return tracers_.empty() ? data_ : report({kind, port, data_, 0, start});
}

void CpuModule::invalidate_dmi(sc_dt::uint64 first, sc_dt::uint64 last) {
    for (auto slot = first / block_size; slot <= last / block_size; ++slot) {
        pins_.readable.at(slot) = pins_.writable.at(slot) = nullptr;
    }
}

inline std::uint8_t CpuModule::Pins::fetch(std::uint16_t address, std::uint16_t refresh_address) {
    if (const std::uint8_t* block = readable[address / block_size]) [[likely]] {
        clock.opcode_fetch();
        return block[address % block_size];
    }
    return module.access_memory(MachineCycle::fetch, address, floating_bus, refresh_address);
}

inline std::uint8_t CpuModule::Pins::read(std::uint16_t address) {
    if (const std::uint8_t* block = readable[address / block_size]) [[likely]] {
        clock.memory_access();
        return block[address % block_size];
    }
    return module.access_memory(MachineCycle::read, address, floating_bus);
}

inline void CpuModule::Pins::write(std::uint16_t address, std::uint8_t value) {
    if (std::uint8_t* block = writable[address / block_size]) [[likely]] {
        clock.memory_access();
        block[address % block_size] = value;
    } else {
        module.access_memory(MachineCycle::write, address, value);
    }
}

std::uint8_t CpuModule::Pins::in(std::uint16_t port, std::uint8_t left_on_bus) {
    module.io_cycle_.left_on_bus = left_on_bus;
    return module.access_port(MachineCycle::in, port, floating_bus);
}

void CpuModule::Pins::out(std::uint16_t port, std::uint8_t value) {
    module.access_port(MachineCycle::out, port, value);
}

std::uint8_t CpuModule::Pins::acknowledge_interrupt(std::uint16_t pc, std::uint16_t refresh_address) {
    const TStates start = clock.now();
    module.video->acknowledge(clock.acknowledge_pulse());
    return module.report({MachineCycle::acknowledge, pc, floating_bus, refresh_address, start});
}

[[gnu::noinline]] void CpuModule::Pins::note_spare_opcode(std::uint8_t opcode) {
    const std::uint16_t address = module.state().pc - 2;
    for (Observer* observer : module.observers_) observer->on_spare_opcode(address, opcode, clock.settled());
}

bool CpuModule::Pins::interrupt_requested() {
    return module.video->interrupt_before(clock.interrupt_sample());
}

}  // namespace tribeam
