#pragma once

#include <tlm_utils/passthrough_target_socket.h>

#include "board/device.hpp"
#include "board/video_engine.hpp"

namespace tribeam {

// The video engine on the board. Its beam paces the kernel: it wakes at each of the monitor's flybacks,
// catches up, and lets the Z80 run as far as the next.
class VideoModule : public Device, public VideoWires {
public:
    tlm_utils::passthrough_target_socket<VideoModule, 8> io{"io"};
    sc_core::sc_port<WatchedRam> ram{"ram"};
    sc_core::sc_out<sc_core::sc_time> horizon{"horizon"};

    VideoModule(const sc_core::sc_module_name& name, const MachineState& state, const Backplane& backplane);

    void plug_in(Backplane& backplane) override;
    void save(MachineState& state) const override;

    // The next sc_start() pauses at that field's start, at that time or after a mismatch, whichever is first.
    void pause_at(std::int64_t field, Microseconds time);
    void pause_by(Microseconds time) { pause_time_ = std::min(pause_time_, time); }

    void catch_up(Microseconds time) override { engine_.run_until(time); }
    bool interrupt_before(Ticks time) override;
    void acknowledge(const IorqPulse& pulse) override { engine_.acknowledge(pulse); }
    [[nodiscard]] TickMask ready() const override { return engine_.ready(); }
    bool vsync_during(Microseconds time) override;
    void before_ram_write(Microseconds time, int block) override { engine_.before_ram_write(time, block); }

    [[nodiscard]] VideoEngine& engine() { return engine_; }

private:
    SC_HAS_PROCESS(VideoModule);

    void fly_back();
    void access(tlm::tlm_generic_payload& payload, sc_core::sc_time& delay);

    VideoEngine engine_;
    sc_core::sc_event resumed_{"resumed"};
    std::int64_t pause_field_ = 0;
    Microseconds pause_time_{};
};

}  // namespace tribeam
