#include "board/cpu_module.hpp"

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
    const auto end = std::chrono::floor<Microseconds>(Picoseconds{horizon.read().value()});
    while (pins_.clock.settled() < end) {
        if (probes_[core_.state().pc]) [[unlikely]] {
            report_probe();
        }
        core_.step();
    }
}

void CpuModule::report_probe() {
    video->catch_up(pins_.clock.settled());
    for (Observer* observer : observers_) observer->on_probe(core_.state().pc, pins_.clock.next_fetch());
    if (const auto service = services_.find(core_.state().pc); service != services_.end())
        service->second(core_.state());
}

sc_core::sc_time CpuModule::prepare(tlm::tlm_command command, std::uint16_t address, std::uint8_t value,
                                    Ticks time) {
    data_ = value;
    payload_.set_command(command);
    payload_.set_address(address);
    payload_.set_dmi_allowed(false);
    payload_.set_response_status(tlm::TLM_INCOMPLETE_RESPONSE);
    return to_sc_time(time) - sc_core::sc_time_stamp();
}

std::uint8_t CpuModule::access_memory(tlm::tlm_command command, std::uint16_t address, std::uint8_t value,
                                      Microseconds time) {
    sc_core::sc_time delay = prepare(command, address, value, time);
    memory->b_transport(payload_, delay);
    if (payload_.is_dmi_allowed()) {
        tlm::tlm_dmi dmi;
        auto& slots = command == tlm::TLM_READ_COMMAND ? pins_.readable : pins_.writable;
        if (memory->get_direct_mem_ptr(payload_, dmi)) slots[address / block_size] = dmi.get_dmi_ptr();
    }
    return data_;
}

std::uint8_t CpuModule::access_port(tlm::tlm_command command, std::uint16_t port, std::uint8_t value) {
    io_cycle_.pulse = pins_.clock.port_pulse();
    sc_core::sc_time delay = prepare(command, port, value, io_cycle_.pulse.fall);
    io->b_transport(payload_, delay);
    for (Observer* observer : observers_) {
        observer->on_port_cycle({io_cycle_.pulse, port, data_, command == tlm::TLM_WRITE_COMMAND});
    }
    return data_;
}

void CpuModule::invalidate_dmi(sc_dt::uint64 first, sc_dt::uint64 last) {
    for (auto slot = first / block_size; slot <= last / block_size; ++slot) {
        pins_.readable.at(slot) = pins_.writable.at(slot) = nullptr;
    }
}

inline std::uint8_t CpuModule::Pins::load(std::uint16_t address, Microseconds time) {
    if (const std::uint8_t* block = readable[address / block_size]) [[likely]] {
        return block[address % block_size];
    }
    return module.access_memory(tlm::TLM_READ_COMMAND, address, floating_bus, time);
}

inline std::uint8_t CpuModule::Pins::fetch(std::uint16_t address, std::uint16_t /*refresh_address*/) {
    return load(address, clock.opcode_fetch());
}

inline std::uint8_t CpuModule::Pins::read(std::uint16_t address) {
    return load(address, clock.memory_access());
}

inline void CpuModule::Pins::write(std::uint16_t address, std::uint8_t value) {
    const Microseconds time = clock.memory_access();
    if (std::uint8_t* block = writable[address / block_size]) [[likely]] {
        block[address % block_size] = value;
    } else {
        module.access_memory(tlm::TLM_WRITE_COMMAND, address, value, time);
    }
}

std::uint8_t CpuModule::Pins::in(std::uint16_t port) {
    return module.access_port(tlm::TLM_READ_COMMAND, port, floating_bus);
}

void CpuModule::Pins::out(std::uint16_t port, std::uint8_t value) {
    module.access_port(tlm::TLM_WRITE_COMMAND, port, value);
}

std::uint8_t CpuModule::Pins::acknowledge_interrupt(std::uint16_t /*pc*/, std::uint16_t /*refresh_address*/) {
    module.video->acknowledge(clock.acknowledge_pulse());
    return floating_bus;
}

bool CpuModule::Pins::interrupt_requested() {
    return module.video->interrupt_before(clock.settled());
}

}  // namespace tribeam
