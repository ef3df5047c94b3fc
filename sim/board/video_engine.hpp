#pragma once

#include <memory>
#include <vector>

#include "board/lockstep.hpp"
#include "board/machine_options.hpp"
#include "board/observer.hpp"
#include "chips/bus_clock.hpp"
#include "chips/monitor.hpp"
#include "chips/video_model.hpp"
#include "core_bench/referee.hpp"
#include "rtl_driver/video_rtl.hpp"

namespace tribeam {

// Everything downstream of the Z80: the models, the RTL if it runs, their checker and the monitor.
// It lags behind the Z80, and catches up only when someone could tell.
class VideoEngine {
public:
    // A user's core needs the options to outlast the engine, and somewhere for its findings.
    VideoEngine(const VideoState& video, const MonitorState& monitor, VideoRam ram,
                const MachineOptions& options, const Moment& origin = {},
                std::shared_ptr<Findings> findings = {});

    // For RTL that VideoRtl::make does not offer. Call it before the first step.
    void replace_rtl(std::unique_ptr<VideoRtl> rtl);
    // By one in the same state, for its picture.
    void replace_monitor(Monitor monitor) { monitor_ = std::move(monitor); }

    void observe(Observer& observer) { observers_.push_back(&observer); }
    void trace(Observer& observer);

    // Runs every microsecond before `time`, with no I/O in them.
    void run_until(Microseconds time) {
        if (now_ < time) run_idle(time, {});
    }
    // The same, and at least to the end of the latest I/O cycle.
    void settle(Microseconds time) { run_until(std::max(time, owed_until_)); }
    // These run to the end of the cycle. `data` is what others put on the bus; the result is what it then
    // holds.
    std::uint8_t port_cycle(const IorqPulse& pulse, std::uint16_t port, std::uint8_t data, bool is_read);
    void acknowledge(const IorqPulse& pulse);
    // The models alone can take an OUT that selects a pen or a register, and stay behind. False if they have
    // not.
    bool select_without_running(const IorqPulse& pulse, std::uint16_t port, std::uint8_t data);
    // Pulses the video chips' reset pin. The RTL must be open.
    void reset();
    // Call it before the Z80 changes a block that blocks_in_reach() names.
    void before_ram_write(Microseconds time, int block);

    // Bit n: the beam can fetch from block n of the base RAM within two lines, unless the CRTC is written.
    [[nodiscard]] unsigned blocks_in_reach() const;

    [[nodiscard]] Microseconds now() const { return now_; }
    [[nodiscard]] bool interrupt() const { return outputs_.interrupt; }
    // The request has stood since then, or longer. Our wide RTL has no clock at that tick, so the model tells
    // it.
    [[nodiscard]] Ticks interrupt_rise() const {
        const int tick =
            referee_ ? referee_->driven().interrupt_tick : model_.gate_array().state().interrupt_tick;
        return now_ - Microseconds{1} + Ticks{tick};
    }
    [[nodiscard]] bool vsync() { return referee_ ? referee_->vsync() : outputs_.crtc.vsync; }
    [[nodiscard]] TickMask ready() const { return outputs_.clocks.ready; }
    [[nodiscard]] Beam beam() const;
    [[nodiscard]] Microseconds field_start() const { return field_start_; }
    [[nodiscard]] const Monitor& monitor() const { return monitor_; }
    [[nodiscard]] const std::optional<Mismatch>& mismatch() const { return lockstep_.mismatch(); }
    // Throws InputError if a user's core has stopped itself, or does not settle.
    void check_core() const;
    [[nodiscard]] std::vector<RtlSignal> rtl_signals();
    [[nodiscard]] Instant rtl_clock_period() const { return clock_period_; }
    [[nodiscard]] VideoState state() const { return model_.state(); }

private:
    // `next` is the pins that will follow. The RTL is faster for knowing them.
    void run_idle(Microseconds end, const PortPins& next);
    void run_batch(Microseconds end, const PortPins& next);
    void scan_batch(std::size_t length);
    void scan_and_compare(Crtc crtc, std::size_t length);
    void step(const PortPins& port, const PortPins& next);
    void announce_frame();
    bool step_core(const PortPins& port);
    void step_traced(const PortPins& port);
    void scan(const VideoSignal& signal);
    void end_field();
    void lead_up_to(const IorqPulse& pulse, const PortPins& port);
    void step_in(const IorqPulse& pulse, const PortPins& port);
    std::uint8_t read(std::uint8_t address);
    [[nodiscard]] Place place_of(const Crtc& crtc) const;
    [[nodiscard]] Place place() const { return place_of(model_.crtc()); }
    [[nodiscard]] int block_on_show() const { return outputs_.crtc.ma >> 12; }

    VideoRam ram_;
    VideoModel model_;
    std::unique_ptr<VideoRtl> rtl_;
    std::shared_ptr<Findings> findings_;
    std::unique_ptr<Referee> referee_;  // with a user's core, in place of our RTL
    Instant clock_period_{};
    Lockstep lockstep_;
    Monitor monitor_;
    std::vector<Observer*> observers_;
    std::vector<Observer*> tracers_;

    VideoOutputs outputs_;   // the RTL's, if it runs
    VideoOutputs expected_;  // the models', beside those
    Microseconds now_{};
    Microseconds owed_until_{};  // the end of the latest cycle that was not run
    Microseconds field_start_{};
    std::int64_t field_ = 0;

    // Each side runs a batch of idle microseconds, up to a line, on its own, and they are compared
    // afterwards.
    using Batch = std::array<VideoOutputs, Monitor::raster_width / ticks_per_character>;
    Batch driven_batch_{};
    Batch expected_batch_{};
};

}  // namespace tribeam
