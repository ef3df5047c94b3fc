#include "board/video_engine.hpp"

#include <algorithm>
#include <cstring>

namespace tribeam {
namespace {

constexpr PortPins idle_pins;

// The ticks of that microsecond in which /IORQ is low. The pulse must have some.
inline TickMask ticks_in(const IorqPulse& pulse, Microseconds time) {
    const auto fall = static_cast<int>(std::max<std::int64_t>((pulse.fall - time).count(), 0));
    const auto rise =
        static_cast<int>(std::min<std::int64_t>((pulse.rise - time).count(), ticks_per_character));
    return (1U << rise) - (1U << fall);
}

inline PortPins pins_during(Microseconds time, const IorqPulse& pulse, const PortPins& port) {
    return {ticks_in(pulse, time), port.m1, port.address, port.data, port.is_read};
}

}  // namespace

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

inline void VideoEngine::step(const PortPins& port, const PortPins& next) {
    bool frame_begins = false;
    if (rtl_) {
        const CrtcState& crtc = model_.crtc().state();
        const std::array counters{crtc.c0, crtc.c4, crtc.c9};
        frame_begins = model_.step(port, ram_, expected_);
        rtl_->run(port, next, ram_, {&outputs_, 1});
        if (outputs_ != expected_) [[unlikely]] {
            const Place during{beam(), counters[0], counters[1], counters[2]};
            scan(outputs_.signal);
            lockstep_.compare(during, place(), outputs_, expected_);
        } else {
            scan(outputs_.signal);
        }
    } else if (referee_) {
        frame_begins = step_core(port);
    } else {
        frame_begins = model_.step(port, ram_, outputs_);
        scan(outputs_.signal);
    }
    if (frame_begins) [[unlikely]]
        announce_frame();
}

[[gnu::noinline]] void VideoEngine::announce_frame() {
    const PageView page = ram_.subspan(block_on_show() * block_size).first<block_size>();
    for (Observer* observer : observers_) observer->on_crtc_frame(beam(), model_.crtc().pins().ma, page);
}

[[gnu::noinline]] bool VideoEngine::step_core(const PortPins& port) {
    const Place during = place();
    const bool frame_begins = referee_->step(port);
    const auto outputs_of = [&](const Reading& reading) {
        return VideoOutputs{reading.signal, reading.clocks, reading.interrupt, model_.crtc().pins()};
    };
    outputs_ = outputs_of(referee_->driven());
    expected_ = outputs_of(referee_->expected());
    scan(outputs_.signal);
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

[[gnu::noinline]] void VideoEngine::step_traced(const PortPins& port) {
    VideoStep traced{now_,          beam(),   monitor_.state().x,
                     outputs_.crtc, outputs_, rtl_ || referee_ ? expected_ : outputs_,
                     model_,        port};
    step(port, port);
    traced.has_mismatch = mismatch().has_value();
    if (referee_) {
        traced.core = {referee_->driven().crtc_pins(), referee_->expected().crtc_pins(),
                       referee_->differing()};
        traced.crtc = traced.core->cores;
        traced.has_mismatch = !referee_->differing().empty();
    }
    for (Observer* tracer : tracers_) tracer->on_video(traced);
}

inline void VideoEngine::scan(const VideoSignal& signal) {
    ++now_;
    if (monitor_.scan(signal)) [[unlikely]]
        end_field();
}

void VideoEngine::end_field() {
    ++field_;
    field_start_ = now_;
}

[[gnu::noinline, gnu::flatten]] void VideoEngine::run_idle(Microseconds end, const PortPins& next) {
    while (now_ < end) {
        if (!tracers_.empty()) {
            step_traced(idle_pins);
        } else if (referee_ || end - now_ == Microseconds{1}) {
            step(idle_pins, next);
        } else {
            run_batch(end, next);
        }
    }
}

// It ends where a frame begins, so that observers find both sides at that moment.
inline void VideoEngine::run_batch(Microseconds end, const PortPins& next) {
    const auto longest = static_cast<std::size_t>(std::min(end - now_, monitor_.rest_of_line()).count());
    VideoModel::IdleRun run;
    if (rtl_) {
        const Crtc crtc_before = model_.crtc();
        run = model_.run_idle(ram_, {expected_batch_.data(), longest});
        rtl_->run(idle_pins, now_ + Microseconds{run.length} == end ? next : idle_pins, ram_,
                  {driven_batch_.data(), run.length});
        // Padding can only raise a false alarm, which the full comparison dismisses.
        if (std::memcmp(driven_batch_.data(), static_cast<void*>(expected_batch_.data()),
                        run.length * sizeof(VideoOutputs)) != 0)
            scan_and_compare(crtc_before, run.length);
        else
            scan_batch(run.length);
    } else {
        run = model_.run_idle(ram_, {driven_batch_.data(), longest});
        scan_batch(run.length);
    }
    outputs_ = driven_batch_[run.length - 1];
    if (run.frame_begins) announce_frame();
}

inline void VideoEngine::scan_batch(std::size_t length) {
    now_ += Microseconds{length};
    if (monitor_.scan_all<VideoOutputs>({driven_batch_.data(), length})) end_field();
}

// A copy of the CRTC goes through the batch again, to give each microsecond's counters.
[[gnu::noinline]] void VideoEngine::scan_and_compare(Crtc crtc, std::size_t length) {
    for (std::size_t step = 0; step < length; ++step) {
        const Place during = place_of(crtc);
        crtc.step();
        scan(driven_batch_[step].signal);
        lockstep_.compare(during, place_of(crtc), driven_batch_[step], expected_batch_[step]);
    }
}

inline void VideoEngine::lead_up_to(const IorqPulse& pulse, const PortPins& port) {
    const auto start = std::chrono::floor<Microseconds>(pulse.fall);
    if (now_ < start) run_idle(start, pins_during(start, pulse, port));
}

inline void VideoEngine::step_in(const IorqPulse& pulse, const PortPins& port) {
    const PortPins pins = pins_during(now_, pulse, port);
    if (!tracers_.empty()) return step_traced(pins);
    if (!rtl_) return step(pins, idle_pins);
    step(pins, now_ < pulse.served() ? pins_during(now_ + Microseconds{1}, pulse, port) : idle_pins);
}

[[gnu::flatten]] std::uint8_t VideoEngine::port_cycle(const IorqPulse& pulse, std::uint16_t port,
                                                      std::uint8_t data, bool is_read) {
    const PortPins pins{.address = static_cast<std::uint8_t>(port >> 8), .data = data, .is_read = is_read};
    lead_up_to(pulse, pins);
    if (rtl_ || referee_) lockstep_.note_write(beam(), pins.address, data, model_.crtc().state().index);
    while (now_ < pulse.served()) step_in(pulse, pins);
    if (is_read && !referee_) data &= read(pins.address);
    step_in(pulse, pins);
    // A user's core answers in the course of that microsecond.
    return is_read && referee_ ? data & referee_->driven().data : data;
}

// A selection shows nowhere until the next write or read.
bool VideoEngine::select_without_running(const IorqPulse& pulse, std::uint16_t port, std::uint8_t data) {
    if (rtl_ || referee_ || !tracers_.empty() || !model_.select(port >> 8, data)) return false;
    owed_until_ = pulse.served() + Microseconds{1};
    return true;
}

void VideoEngine::acknowledge(const IorqPulse& pulse) {
    lead_up_to(pulse, {.m1 = true});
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

Place VideoEngine::place_of(const Crtc& crtc) const {
    return {.beam = beam(), .c0 = crtc.state().c0, .c4 = crtc.state().c4, .c9 = crtc.state().c9};
}

Beam VideoEngine::beam() const {
    return {.field = field_, .line = monitor_.state().line, .us = monitor_.state().x / ticks_per_character};
}

}  // namespace tribeam
