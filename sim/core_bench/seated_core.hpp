#pragma once

#include <functional>

#include "core/core.hpp"
#include "core_bench/reading.hpp"

namespace tribeam {

// A user's core in its socket. It is clocked as the board would clock it, a microsecond at a time.
//
//   tick         14      15       0       1
//   clk        _|‾|_|‾|_|‾|_|‾|_|‾|_|‾|_|‾|_|‾|     at two clocks a tick
//   tick_en    _____|‾‾‾|___|‾‾‾|___|‾‾‾|___|‾‾
//   char_en    _____________|‾‾‾|______________
//                       ^       ^       ^           outputs are read just before a tick ends
//
// Everything here lets CoreChip's exceptions through.
class SeatedCore {
public:
    SeatedCore(Core& core, CrtcType type, bool is_open);

    // Resets it, and then waits for its own microsecond to begin. Throws InputError if it has none.
    void power_on();
    // Fills the socket's part of the reading. A lone CRTC's syncs are left as its pins give them.
    void run(const PortPins& port, const VideoModel::Begun& models, VideoRam ram, Reading& reading);
    // What the PPI would read in the next microsecond. It leaves the core as it is.
    bool vsync_to_come();

    // Outputs that a tick's last edge puts in a register are read just after it.
    void read_after_edge(Pins outputs) { read_after_edge_ = outputs; }

    // Between microseconds with no I/O cycle under way.
    void save(CoreChip::Saved& saved) { chip_->save(saved); }
    void restore(const CoreChip::Saved& saved);

    [[nodiscard]] std::vector<RtlSignal> signals() { return chip_->signals(); }

    // An open core calls it before each rising edge, with the time into the microsecond. That makes it
    // slower.
    using Watcher = std::function<void(Instant)>;
    void watch(Watcher watcher) {
        if (is_open_) watcher_ = std::move(watcher);
    }
    // For work that takes none of the machine's time.
    void unwatched(const std::function<void()>& work);

private:
    Pins run_tick(int tick, Pins inputs, Pins first_clock, Pins last_clock);
    void clock(Pins inputs, int number);
    void run_crtc(const PortPins& port, std::optional<int> strobe_tick, Reading& reading);
    void run_gate_array(const PortPins& port, const GateArray::Inputs& from_crtc, VideoRam ram,
                        Reading& reading);
    [[nodiscard]] Pins bus_pins(const PortPins& port) const;

    const CoreDescription& description_;
    Pins inputs_used_;
    std::unique_ptr<CoreChip> chip_;
    Pins strap_;
    bool is_open_;
    bool may_rest_;
    Watcher watcher_;

    Pins read_after_edge_ = 0;
    Pins inputs_ = 0;
    Pins outputs_ = 0;
    bool is_at_rest_ = false;  // another clock with the same inputs would change nothing
    bool is_enabled_ = false;  // the CRTC has taken an I/O cycle that goes on
    std::vector<std::byte> memory_before_;
    CoreChip::Saved before_peek_;
};

}  // namespace tribeam
