#include "debug/wave/waveform.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <regex>

#include "debug/wave/layout.hpp"

namespace tribeam {
namespace {

// The Z80 reports a cycle at its end, when the video may have gone past its start.
constexpr Microseconds lag{4};

struct Counter {
    const char* name;
    int bits;
    int value;
};

std::array<Counter, 9> counters_of(const CrtcState& crtc, const GateArrayState& gate_array) {
    return {{{"c0", 8, crtc.c0},
             {"c4", 7, crtc.c4},
             {"c9", 5, crtc.c9},
             {"c5", 5, crtc.c5},
             {"c3l", 4, crtc.c3l},
             {"c3h", 4, crtc.c3h},
             {"start_address", 14, crtc.r[12] << 8 | crtc.r[13]},
             {"interrupt_lines", 6, gate_array.interrupt_lines},
             {"mode", 2, gate_array.mode}}};
}

// Half a tick, or less for a faster clock.
Instant grain_for(const Machine& machine) {
    const Instant period = machine.rtl_clock_period();
    const Instant longest = period == Instant{} ? Ticks{1} : std::min<Instant>(period, Ticks{1});
    return Instant{std::bit_floor(static_cast<std::uint64_t>(longest.count() / 2))};
}

}  // namespace

Waveform::Waveform(Machine& machine, const SymbolTable& symbols, WaveOptions options)
    : machine_{machine},
      options_{std::move(options)},
      now_{machine.moment().time},
      timeline_{now_, grain_for(machine)},
      z80_{timeline_, machine, symbols},
      devices_{timeline_, machine} {
    const VideoState video = machine.video();
    first_beam_signal_ = timeline_.add("beam.field", 32);
    timeline_.add("beam.line", 9);
    timeline_.add("beam.us", 7);
    model_ = add_pins("model.");
    first_counter_ = timeline_.signals().all.size();
    for (const Counter& counter : counters_of(video.crtc, video.gate_array)) {
        timeline_.add(std::string{"model."} + counter.name, counter.bits, counter.value);
    }
    set_crtc_pins(model_, now_, video.crtc.pins);
    if (machine.options().engine == Engine::cosim) {
        add_rtl_signals();
        set_crtc_pins(*rtl_, now_, video.crtc.pins);
    }
    timeline_.create_file(options_.path);
    check_layout_writable(options_.path);

    if (options_.trigger) {
        trigger_.conditions = {*options_.trigger};
        timeline_.keep_history(options_.history_lines * line_time);
        machine.trace(trigger_);
    }
    machine.trace(*this);
}

Waveform::VideoPins Waveform::add_pins(const std::string& scope) {
    const auto add = [&](const char* name, int bits) { return timeline_.add(scope + name, bits); };
    return {add("hsync", 1), add("vsync", 1), add("de", 1),   add("ma", 14),
            add("ra", 5),    add("rgb", 6),   add("sync", 1), add("interrupt", 1)};
}

std::vector<RtlSignal> Waveform::sampled_signals() const {
    std::vector<RtlSignal> signals = machine_.rtl_signals();
    // Signals are sampled between the clock's edges, so its own copies would be flat. GHDL numbers every wire
    // that it makes up.
    static const std::regex noise{R"(\.(clk|clk_i|clock|n\d+_[a-z]+)$)", std::regex::icase};
    std::erase_if(signals, [](const RtlSignal& signal) { return std::regex_search(signal.path, noise); });
    std::ranges::sort(signals, {}, &RtlSignal::path);
    return signals;
}

void Waveform::add_rtl_signals() {
    rtl_clock_ = timeline_.add("rtl.clk");
    mismatch_ = timeline_.add("rtl.mismatch");
    rtl_ = add_pins("rtl.");
    half_clock_ = machine_.rtl_clock_period() / 2;
    timeline_.add_variables("rtl.", sampled_signals());
}

// The board is a new one, with its signals at other addresses.
void Waveform::on_restart(const Moment& /*moment*/) {
    devices_.restart();
    if (rtl_) timeline_.move_variables(sampled_signals());
}

void Waveform::on_instruction(const Z80State& cpu, Microseconds /*time*/) {
    z80_.begin_instruction(cpu);
}

void Waveform::on_cycle(const MachineCycle& cycle) {
    z80_.add_cycle(cycle);
    if (is_sampling_) devices_.add_cycle(cycle);
}

void Waveform::on_rtl_clock(Instant time) {
    if (!is_sampling_) return;
    timeline_.set(time, rtl_clock_, 1);
    timeline_.set(time + half_clock_, rtl_clock_, 0);
    timeline_.sample_variables(time);
}

void Waveform::set_crtc_pins(const VideoPins& pins, Microseconds time, const CrtcPins& crtc) {
    timeline_.set(time, pins.hsync, crtc.hsync ? 1 : 0);
    timeline_.set(time, pins.vsync, crtc.vsync ? 1 : 0);
    timeline_.set(time, pins.ma, crtc.ma);
    timeline_.set(time, pins.ra, crtc.ra);
    timeline_.set(time, pins.de, crtc.de & 1);
    timeline_.set(time + Ticks{8}, pins.de, crtc.de >> 1);
}

void Waveform::set_outputs(const VideoPins& pins, Microseconds time, const VideoOutputs& outputs) {
    const auto& pixels = outputs.signal.pixels;
    timeline_.set(time, pins.rgb, pixels[0]);
    const bool is_one_colour = std::memcmp(pixels.data(), &pixels[1], pixels.size() - 1) == 0;
    for (int tick = 1; !is_one_colour && tick < ticks_per_character; ++tick)
        timeline_.set(time + Ticks{tick}, pins.rgb, pixels[tick]);
    timeline_.set_ticks(time, pins.sync, outputs.signal.sync);
    timeline_.set(time + Microseconds{1}, pins.interrupt, outputs.interrupt ? 1 : 0);
}

void Waveform::set_video(const VideoStep& step) {
    set_outputs(model_, step.time, step.model_outputs);
    if (rtl_) set_outputs(*rtl_, step.time, step.outputs);
    if (step.core) {
        set_crtc_pins(model_, step.time, step.core->models);
        set_crtc_pins(*rtl_, step.time, step.core->cores);
        timeline_.set(step.time, mismatch_, step.has_mismatch ? 1 : 0);
        return;
    }
    set_crtc_pins(model_, now_, step.model_outputs.crtc);
    if (rtl_) set_crtc_pins(*rtl_, now_, step.outputs.crtc);
    if (rtl_ && step.has_mismatch)
        timeline_.set(step.outputs.signal == step.model_outputs.signal ? now_ : step.time, mismatch_, 1);
}

void Waveform::set_counters(Microseconds time, const CrtcState& crtc, const GateArrayState& gate_array) {
    std::uint32_t signal = first_counter_;
    for (const Counter& counter : counters_of(crtc, gate_array)) timeline_.set(time, signal++, counter.value);
}

void Waveform::on_video(const VideoStep& step) {
    now_ = step.time + Microseconds{1};
    follow_window(step);
    if (is_sampling_) {
        std::uint32_t signal = first_beam_signal_;
        for (const std::int64_t part :
             {step.beam.field, std::int64_t{step.beam.line}, std::int64_t{step.beam.us}}) {
            timeline_.set(step.time, signal++, part);
        }
        z80_.add_microsecond(step.time, step.outputs.interrupt);
        set_video(step);
        set_counters(now_, step.model.crtc().state(), step.model.gate_array().state());
    }
    timeline_.settle(step.time - lag);
}

void Waveform::follow_window(const VideoStep& step) {
    if (!is_armed_) {
        trigger_.hit.reset();
        for (Condition& condition : trigger_.conditions) condition.hits = 0;
        is_armed_ = step.beam >= options_.from;
        if (is_armed_) focus_ = step.time;
        if (is_armed_ && !options_.trigger) timeline_.open_at(step.time);
    } else {
        open_if_triggered(step.time);
    }
    if (options_.to && step.beam >= *options_.to) {
        timeline_.close_at(step.time);
        options_.to.reset();
        trigger_.conditions.clear();
    }
    is_sampling_ = step.beam.field + 1 >= options_.from.field && !timeline_.has_closed();
}

void Waveform::open_if_triggered(Microseconds time) {
    if (!trigger_.hit || timeline_.opens()) return;
    timeline_.open_at(std::max(focus_, time - options_.history_lines * line_time));
    focus_ = time;
    if (!options_.to) timeline_.close_at(time + field_time);
}

bool Waveform::finish() {
    // A breakpoint may have ended the run at the very place of the trigger.
    trigger_.check_pc(machine_.cpu());
    if (is_armed_) open_if_triggered(now_);
    // The CRTC's pins are known a microsecond ahead, and a mismatch may be in those.
    if (!timeline_.finish(now_ + Microseconds{machine_.mismatch() ? 1 : 0})) return false;
    write_layout(options_.path, timeline_.signals(), *timeline_.opens(), options_.focus.value_or(focus_));
    return true;
}

}  // namespace tribeam
