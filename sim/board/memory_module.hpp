#pragma once

#include <tlm_utils/passthrough_target_socket.h>

#include "board/device.hpp"

namespace tribeam {

// RAM and ROM as TLM targets. It grants DMI a slot at a time, except for writes that the beam could see.
class MemoryModule : public Device, public WatchedRam {
public:
    using Socket = tlm_utils::passthrough_target_socket<MemoryModule, 8>;

    Socket cpu{"cpu"};
    Socket configuration{"configuration"};  // of RAM and ROMs
    Socket rom_number{"rom_number"};
    sc_core::sc_port<VideoWires> video{"video"};

    MemoryModule(const sc_core::sc_module_name& name, const MachineState& state, const Backplane& backplane);

    void plug_in(Backplane& backplane) override;
    void save(MachineState& state) const override { state.memory = core_.state(); }

    void watch(unsigned blocks) override;

    [[nodiscard]] VideoRam video_ram() const override {
        return VideoRam{core_.state().ram.data(), VideoRam::extent};
    }
    [[nodiscard]] Memory& core() { return core_; }

private:
    void access(tlm::tlm_generic_payload& payload, sc_core::sc_time& delay);
    bool grant_dmi(tlm::tlm_generic_payload& payload, tlm::tlm_dmi& dmi);
    void configure(tlm::tlm_generic_payload& payload, sc_core::sc_time& delay);
    void select_rom(tlm::tlm_generic_payload& payload, sc_core::sc_time& delay);

    [[nodiscard]] bool is_watched(int slot) const;
    std::span<std::uint8_t> block_for(const tlm::tlm_generic_payload& payload);
    void withdraw_dmi();
    void report_absent_rom(std::uint16_t address) const;

    Memory core_;
    const MachineOptions& options_;
    unsigned watched_ = 0;
    bool warned_of_rom_ = false;
};

}  // namespace tribeam
