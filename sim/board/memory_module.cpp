#include "board/memory_module.hpp"

#include <fmt/core.h>

#include <utility>

namespace tribeam {
namespace {

int slot_of(const tlm::tlm_generic_payload& payload) {
    return static_cast<int>(payload.get_address() / block_size);
}

}  // namespace

MemoryModule::MemoryModule(const sc_core::sc_module_name& name, const MachineState& state,
                           const Backplane& backplane)
    : Device{name},
      core_{state.memory, backplane.outside.options.roms, state.video.gate_array.rmr},
      options_{backplane.outside.options} {
    cpu.register_b_transport(this, &MemoryModule::access);
    cpu.register_get_direct_mem_ptr(this, &MemoryModule::grant_dmi);
    configuration.register_b_transport(this, &MemoryModule::configure);
    rom_number.register_b_transport(this, &MemoryModule::select_rom);
}

void MemoryModule::plug_in(Backplane& backplane) {
    video(backplane.find<VideoWires>());
    backplane.io.attach(configuration, [](unsigned port) { return is_low(port, 15); });
    backplane.io.attach(rom_number, [](unsigned port) { return is_low(port, 13); });
}

void MemoryModule::watch(unsigned blocks) {
    if (std::exchange(watched_, blocks) != blocks) withdraw_dmi();
}

bool MemoryModule::is_watched(int slot) const {
    const int block = core_.block_in(slot);
    return block < 4 && (watched_ >> block & 1) != 0;
}

std::span<std::uint8_t> MemoryModule::block_for(const tlm::tlm_generic_payload& payload) {
    const int slot = slot_of(payload);
    return payload.is_read() && core_.rom_enabled_in(slot) ? core_.rom_in(slot) : core_.ram_in(slot);
}

void MemoryModule::access(tlm::tlm_generic_payload& payload, sc_core::sc_time& delay) {
    const int slot = slot_of(payload);
    const std::span<std::uint8_t> block = block_for(payload);
    const std::size_t offset = payload.get_address() % block_size;
    if (payload.is_write()) {
        const bool watched = is_watched(slot);
        if (watched) video->before_ram_write(time_after(delay), core_.block_in(slot));
        block[offset] = byte_of(payload);
        payload.set_dmi_allowed(!watched);
    } else if (!block.empty()) {
        byte_of(payload) = block[offset];
        payload.set_dmi_allowed(true);
    } else if (!std::exchange(warned_of_rom_, true)) {
        report_absent_rom(payload.get_address());
    }
    payload.set_response_status(tlm::TLM_OK_RESPONSE);
}

void MemoryModule::report_absent_rom(std::uint16_t address) const {
    if (options_.on_absent_rom) return options_.on_absent_rom();
    options_.warn(fmt::format(
        "the program reads the {} ROM at &{:04X}, and gets &FF: give the ROMs with --roms or --rom",
        address < block_size ? "lower" : "upper", address));
}

bool MemoryModule::grant_dmi(tlm::tlm_generic_payload& payload, tlm::tlm_dmi& dmi) {
    const int slot = slot_of(payload);
    const std::span<std::uint8_t> block = block_for(payload);
    dmi.set_dmi_ptr(block.data());
    dmi.set_start_address(slot * block_size);
    dmi.set_end_address((slot + 1) * block_size - 1);
    dmi.set_granted_access(payload.is_read() ? tlm::tlm_dmi::DMI_ACCESS_READ
                                             : tlm::tlm_dmi::DMI_ACCESS_WRITE);
    return payload.is_read() ? !block.empty() : !is_watched(slot);
}

void MemoryModule::configure(tlm::tlm_generic_payload& payload, sc_core::sc_time& /*delay*/) {
    const std::uint8_t value = byte_of(payload);
    if (value >> 6 == 3 && payload.is_write()) {
        core_.configure(value);
        withdraw_dmi();
    } else if (value >> 6 == 2 && !is_low(payload.get_address(), 14)) {
        // The ROM enables are the Gate Array's, which takes an IN for a write.
        core_.enable_roms(value);
        withdraw_dmi();
    }
}

void MemoryModule::select_rom(tlm::tlm_generic_payload& payload, sc_core::sc_time& /*delay*/) {
    if (!payload.is_write()) return;
    core_.select_upper_rom(byte_of(payload));
    withdraw_dmi();
}

void MemoryModule::withdraw_dmi() {
    cpu->invalidate_direct_mem_ptr(0, 0xffff);
}

}  // namespace tribeam
