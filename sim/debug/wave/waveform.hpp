#pragma once

#include "debug/conditions.hpp"
#include "debug/wave/device_signals.hpp"
#include "debug/wave/z80_signals.hpp"

namespace tribeam {

struct WaveOptions {
    std::filesystem::path path;
    Beam from{};
    std::optional<Beam> to{};  // not included. After a trigger, a field later by default
    // From `from` on, this opens the window, with the history before it.
    std::optional<Condition> trigger{};
    int history_lines = 64;
    // Where the layout's marker stands. By default, at the trigger or the start.
    std::optional<Microseconds> focus{};
};

// One waveform of the Z80, the models, the RTL, the other chips and the beam, with a GTKWave layout beside
// it. The machine's RTL should be open. Throws InputError.
class Waveform final : public Observer {
public:
    Waveform(Machine& machine, const SymbolTable& symbols, WaveOptions options);

    [[nodiscard]] bool has_closed() const { return timeline_.has_closed(); }
    // False if the window never opened, and nothing is written.
    bool finish();

private:
    // What the RTL and the models both have.
    struct VideoPins {
        std::uint32_t hsync, vsync, de, ma, ra, rgb, sync, interrupt;
    };

    void on_instruction(const Z80State& cpu, Microseconds time) override;
    void on_cycle(const MachineCycle& cycle) override;
    void on_video(const VideoStep& step) override;
    void on_rtl_clock(Instant time) override;
    void on_restart(const Moment& moment) override;

    VideoPins add_pins(const std::string& scope);
    [[nodiscard]] std::vector<RtlSignal> sampled_signals() const;
    void add_rtl_signals();
    void set_crtc_pins(const VideoPins& pins, Microseconds time, const CrtcPins& crtc);
    void set_outputs(const VideoPins& pins, Microseconds time, const VideoOutputs& outputs);
    void set_video(const VideoStep& step);
    void set_counters(Microseconds time, const CrtcState& crtc, const GateArrayState& gate_array);
    void follow_window(const VideoStep& step);
    void open_if_triggered(Microseconds time);

    Machine& machine_;
    WaveOptions options_;
    Microseconds now_;
    Timeline timeline_;
    Z80Signals z80_;
    DeviceSignals devices_;
    ConditionWatch trigger_{machine_};
    bool is_armed_ = false;
    bool is_sampling_ = true;
    Microseconds focus_{};
    std::uint32_t first_beam_signal_ = 0;
    VideoPins model_{};
    std::uint32_t first_counter_ = 0;
    std::optional<VideoPins> rtl_;
    std::uint32_t mismatch_ = 0;
    std::uint32_t rtl_clock_ = 0;
    Instant half_clock_{};
};

}  // namespace tribeam
