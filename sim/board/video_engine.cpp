#include "board/video_engine.hpp"

#include <algorithm>

namespace tribeam {

VideoEngine::VideoEngine(const VideoState& video, const MonitorState& monitor, VideoRam ram,
                         const MachineOptions& options, const Moment& origin,
                         std::shared_ptr<Findings> findings)
    : ram_{ram},
      model_{video},
      findings_{std::move(findings)},
      monitor_{monitor},
      now_{origin.time},
      field_start_{origin.field_start},
      field_{origin.field} {
    if (const CoreUse& use = options.own_core; options.engine == Engine::cosim && use.core) {
        referee_ =
            std::make_unique<Referee>(use, options.open_rtl, *findings_, options.warn, model_, ram, now_);
        clock_period_ = Instant{Ticks{1}} / use.core->description().clocks_per_tick;
    } else if (options.engine == Engine::cosim) {
        rtl_ = VideoRtl::make(video, options.pixels_per_clock, options.open_rtl);
        clock_period_ = Ticks{rtl_->pixels_per_clock()};
    }
    outputs_.interrupt = video.gate_array.interrupt;
    outputs_.crtc = video.crtc.pins;
}

void VideoEngine::replace_rtl(std::unique_ptr<VideoRtl> rtl) {
    rtl_ = std::move(rtl);
    rtl_->load(registers_for(model_.state()));
}

inline void VideoEngine::step(const PortPins& port) {
    bool frame_begins = false;
    if (rtl_) {
        const CrtcState& crtc = model_.crtc().state();
        const std::array counters{crtc.c0, crtc.c4, crtc.c9};
        frame_begins = model_.step(port, ram_, expected_);
        rtl_->step(port, ram_, outputs_);
        if (outputs_ != expected_) [[unlikely]] {
            const Place during{beam(), counters[0], counters[1], counters[2]};
            scan();
            lockstep_.compare(during, place(), outputs_, expected_);
        } else {
            scan();
        }
    } else if (referee_) {
        frame_begins = step_core(port);
    } else {
        frame_begins = model_.step(port, ram_, outputs_);
        scan();
    }
    if (frame_begins) [[unlikely]] {
        const PageView page = ram_.subspan(block_on_show() * block_size).first<block_size>();
        for (Observer* observer : observers_) observer->on_crtc_frame(beam(), model_.crtc().pins().ma, page);
    }
}

bool VideoEngine::step_core(const PortPins& port) {
    const Place during = place();
    const bool frame_begins = referee_->step(port);
    const auto outputs_of = [&](const Reading& reading) {
        return VideoOutputs{reading.signal, reading.clocks, reading.interrupt, model_.crtc().pins()};
    };
    outputs_ = outputs_of(referee_->driven());
    expected_ = outputs_of(referee_->expected());
    scan();
    if (const Difference* verdict = referee_->verdict()) lockstep_.take(during, *verdict);
    return frame_begins;
}

void VideoEngine::check_core() const {
    if (referee_ && referee_->failure()) throw InputError{*referee_->failure()};
}

std::vector<RtlSignal> VideoEngine::rtl_signals() {
    return referee_ ? referee_->core().signals() : rtl_ ? rtl_->signals() : std::vector<RtlSignal>{};
}

void VideoEngine::trace(Observer& observer) {
    tracers_.push_back(&observer);
    const auto tell = [this](Instant offset) {
        for (Observer* tracer : tracers_) tracer->on_rtl_clock(now_ + offset);
    };
    if (rtl_) rtl_->on_clock = [tell](int tick) { tell(Ticks{tick}); };
    if (referee_) referee_->core().watch(tell);
}

// Reset leaves the registers and the inks alone.
void VideoEngine::reset() {
    const VideoState before = model_.state();
    model_ = VideoModel{
        {.crtc{.type = before.crtc.type, .r = before.crtc.r, .status_pen = before.crtc.status_pen, .pins{}},
         .gate_array{.inks = before.gate_array.inks, .pipeline{}}}};
    outputs_ = {};
    if (rtl_) rtl_->reset();
}

void VideoEngine::step_traced(const PortPins& port) {
    VideoStep traced{now_,          beam(),   monitor_.state().x,
                     outputs_.crtc, outputs_, rtl_ || referee_ ? expected_ : outputs_,
                     model_,        port};
    step(port);
    traced.has_mismatch = mismatch().has_value();
    if (referee_) {
        traced.core = {referee_->driven().crtc_pins(), referee_->expected().crtc_pins(),
                       referee_->differing()};
        traced.crtc = traced.core->cores;
        traced.has_mismatch = !referee_->differing().empty();
    }
    for (Observer* tracer : tracers_) tracer->on_video(traced);
}

inline void VideoEngine::scan() {
    ++now_;
    if (monitor_.scan(outputs_.signal)) [[unlikely]] {
        ++field_;
        field_start_ = now_;
    }
}

void VideoEngine::run_until(Microseconds time) {
    static constexpr PortPins idle;
    while (now_ < time && !tracers_.empty()) step_traced(idle);
    while (now_ < time) step(idle);
}

void VideoEngine::step_in(const IorqPulse& pulse, PortPins port) {
    const auto ticks_before = [&](Ticks edge) {
        return (1 << std::clamp<std::int64_t>((edge - now_).count(), 0, ticks_per_character)) - 1;
    };
    port.iorq = ticks_before(pulse.rise) & ~ticks_before(pulse.fall);
    step_traced(port);
}

std::uint8_t VideoEngine::port_cycle(const IorqPulse& pulse, std::uint16_t port, std::uint8_t data,
                                     bool is_read) {
    const PortPins pins{.address = static_cast<std::uint8_t>(port >> 8), .data = data, .is_read = is_read};
    run_until(std::chrono::floor<Microseconds>(pulse.fall));
    if (rtl_ || referee_) lockstep_.note_write(beam(), pins.address, data, model_.crtc().state().index);
    while (now_ < pulse.served()) step_in(pulse, pins);
    if (is_read && !referee_) data &= read(pins.address);
    step_in(pulse, pins);
    // A user's core answers in the course of that microsecond.
    return is_read && referee_ ? data & referee_->driven().data : data;
}

void VideoEngine::acknowledge(const IorqPulse& pulse) {
    run_until(std::chrono::floor<Microseconds>(pulse.fall));
    while (now_ <= pulse.served()) step_in(pulse, {.m1 = true});
}

std::uint8_t VideoEngine::read(std::uint8_t address) {
    const std::uint8_t expected = model_.read(address);
    if (!rtl_) return expected;
    const std::uint8_t value = rtl_->read(address);
    lockstep_.compare_read(place(), value, expected);
    return value;
}

void VideoEngine::before_ram_write(Microseconds time, int block) {
    run_until(time);
    if (block != block_on_show() || !model_.crtc().state().v_display) return;
    for (Observer* observer : observers_) observer->on_visible_write();
}

unsigned VideoEngine::blocks_in_reach() const {
    // Nobody can say where a core that has left the models will fetch.
    if (referee_ && !referee_->is_predictable()) return 0xf;
    const Crtc& crtc = model_.crtc();
    unsigned blocks = 0;
    const int row = crtc.state().ma_row;
    const int start = crtc.start_address();
    // Type 2 can start a frame from the bits that the two have in common.
    const int common = crtc.state().type == CrtcType::mc6845 && crtc.state().r[1] == 0 ? row & start : start;
    for (const int ma : {int{crtc.pins().ma}, row, start, common}) {
        blocks |= 1U << (ma >> 12) | 1U << ((ma + 2 * line_time.count()) >> 12 & 3);
    }
    return blocks;
}

Place VideoEngine::place() const {
    const CrtcState& crtc = model_.crtc().state();
    return {.beam = beam(), .c0 = crtc.c0, .c4 = crtc.c4, .c9 = crtc.c9};
}

Beam VideoEngine::beam() const {
    return {.field = field_, .line = monitor_.state().line, .us = monitor_.state().x / ticks_per_character};
}

}  // namespace tribeam
