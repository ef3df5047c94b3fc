#include "core_bench/pairing.hpp"

#include <fmt/core.h>

namespace tribeam {
namespace {

constexpr std::size_t routes_remembered = 16;
constexpr int models_times_as_fast = 8;

constexpr bool is_high_at(TickMask ticks, int tick) {
    return (ticks >> tick & 1) != 0;
}

int rises_in(TickMask ticks, bool was_high) {
    return std::popcount(static_cast<TickMask>(ticks & ~(ticks << 1 | (was_high ? 1 : 0))));
}

// The Z80 looks at /INT as ticks 2, 6, 10 and 14 begin.
constexpr int first_look_after(int tick) {
    return (tick + 2) / 4;
}

}  // namespace

Pairing::Pairing(Core& core, CrtcType type, bool is_open)
    : socket_{core.description().socket}, type_{type}, core_{core, type, is_open} {
    core_.power_on();
    const Bytes ram(VideoRam::extent);
    VideoModel model{{.crtc{.type = type, .pins{}}, .gate_array{}}};
    int address_changes = 0;
    has_anchor_ = run_to_anchor(type, [&](const PortPins& pins) -> const Reading& {
        const int ma_was = cores_.ma;
        step(pins, VideoRam{ram}, model);
        if (cores_.ma != ma_was) ++address_changes;
        has_vsync_ = has_vsync_ || cores_.vsync != 0;
        return cores_;
    });
    if (!has_anchor_ && address_changes < tiny_frame_time) {
        throw InputError{
            core.description().sources.name,
            "ma_o does not count; see to the CRTC's clock, enable, reset and bus in the adapter"};
    }
    core_.save(at_anchor_);
    if (socket_ != Socket::crtc && has_anchor_) learn_habits();
}

Signals Pairing::differing_after_anchor(Pins read_after_edge) {
    const Bytes ram(VideoRam::extent);
    VideoModel model{anchor_state(type_)};
    core_.read_after_edge(read_after_edge);
    Signals differing;
    for (int time = 0; time < 2 * tiny_frame_time; ++time)
        differing = differing | step({}, VideoRam{ram}, model);
    core_.restore(at_anchor_);
    return differing;
}

// No monitor can tell that a whole picture is a tick late, and so that is no fault. Gives what still differs.
Signals Pairing::allow_for_registered_outputs() {
    const Signals wrong = differing_after_anchor(0);
    if (wrong.empty()) return wrong;
    const Signals cured =
        wrong - differing_after_anchor(ports::rgb.mask() | ports::sync_n.mask() | ports::int_n.mask());
    core_.read_after_edge((cured.has(Signal::pixels) ? ports::rgb.mask() : 0) |
                          (cured.has(Signal::sync) ? ports::sync_n.mask() : 0) |
                          (cured.has(Signal::interrupt) ? ports::int_n.mask() : 0));
    return wrong - cured;
}

// A whole core may add the real syncs' lag in its glue, after the pins that we see.
void Pairing::learn_habits() {
    if (allow_for_registered_outputs().empty() || socket_ != Socket::video) return;
    lags_syncs_ = true;
    if (!allow_for_registered_outputs().has(Signal::pixels)) return;
    lags_syncs_ = false;
    allow_for_registered_outputs();
}

Signals Pairing::step(const PortPins& port, VideoRam ram, VideoModel& model) {
    ++work_done_;
    const GateArrayState& gate_array = model.gate_array().state();
    const bool was_in_hsync = gate_array.hsync_characters > 0;
    models_.data = port.ends_crtc_read() ? model.read(port.address) : 0xff;
    VideoModel::Begun begun = model.begin_step(port, ram);
    GateArray::Inputs& inputs = begun.inputs;
    models_.ma = model.crtc().pins().ma;
    models_.ra = model.crtc().pins().ra;
    models_.de = inputs.fetch.de;
    models_.hsync = inputs.hsync;
    models_.vsync = inputs.vsync;

    if (socket_ == Socket::gate_array) cores_ = models_;
    core_.run(port, begun, ram, cores_);
    if (!port.ends_crtc_read()) cores_.data = 0xff;
    if (lags_syncs_) lag_syncs(begun, gate_array);

    const int address = video_address(cores_.ma, cores_.ra);
    inputs.fetch = {.bytes = {ram[address], ram[address + 1]}, .de = cores_.de};
    inputs.hsync = cores_.hsync;
    inputs.vsync = cores_.vsync;
    VideoOutputs outputs;
    frame_begins_ = model.end_step(inputs, outputs);
    models_.signal = outputs.signal;
    models_.interrupt = gate_array.interrupt;
    models_.interrupt_tick = gate_array.interrupt ? gate_array.interrupt_tick : 0;
    if (socket_ != Socket::crtc) return compare_crtc(port, was_in_hsync) | compare_gate_array();

    cores_.signal = models_.signal;
    cores_.interrupt = models_.interrupt;
    cores_.interrupt_tick = models_.interrupt_tick;
    return compare_crtc(port, was_in_hsync);
}

// A real chip's syncs lag its clock by some ticks, which RTL has no reason to copy. The board adds that lag.
void Pairing::lag_syncs(const VideoModel::Begun& begun, const GateArrayState& gate_array) {
    const auto timed = [](const SyncEdges& edges, bool before, TickMask pin) -> TickMask {
        const bool early = is_high_at(pin, Reading::sync_tick);
        return edges.ticks(before, early) ^ edges.late_change(early, has_last_tick(pin));
    };
    const SyncEdges edges = SyncEdges::of_hsync(type_);
    const bool was_high = gate_array.hsync_characters > 0;
    // 15.3.4. A write at tick 0 comes a clock after the step, so a gap that it closes says nothing.
    const TickMask judged = begun.strobe_tick == 0 ? models_.hsync : cores_.hsync;
    const bool dips = was_high && is_high_at(cores_.hsync, Reading::sync_tick) &&
                      std::countr_one(judged) < Reading::sync_tick;
    cores_.hsync = timed(edges, was_high, cores_.hsync) & ~(dips ? 1 << edges.fall : 0);
    cores_.vsync = timed(SyncEdges::of_vsync(type_), gate_array.vsync, cores_.vsync);
}

// The tick at which a sync moves is not judged, so long as the Gate Array counts the same edges.
Signals Pairing::compare_crtc(const PortPins& port, bool was_in_hsync) const {
    const TickMask ticks_read =
        ticks_from(ticks_per_character - 1) | (port.iorq == 0 ? 1 << Reading::sync_tick : 0);
    const bool is_status_of_type_1 = type_ == CrtcType::um6845r && (port.address & 1) == 0;
    const int light_pen_flag = is_status_of_type_1 ? 0x40 : 0;
    Signals differing;
    differing.add_if(cores_.ra != models_.ra, Signal::ra);
    differing.add_if(cores_.ma != models_.ma, Signal::ma);
    differing.add_if(cores_.de != models_.de, Signal::de);
    differing.add_if(((cores_.vsync ^ models_.vsync) & ticks_read) != 0, Signal::vsync);
    differing.add_if(cores_.hsync != models_.hsync &&
                         (((cores_.hsync ^ models_.hsync) & ticks_read) != 0 ||
                          rises_in(cores_.hsync, was_in_hsync) != rises_in(models_.hsync, was_in_hsync)),
                     Signal::hsync);
    differing.add_if(((cores_.data ^ models_.data) & ~light_pen_flag) != 0, Signal::data);
    return differing;
}

Signals Pairing::compare_gate_array() const {
    Signals differing;
    differing.add_if(cores_.interrupt != models_.interrupt ||
                         first_look_after(cores_.interrupt_tick) != first_look_after(models_.interrupt_tick),
                     Signal::interrupt);
    differing.add_if(cores_.clocks.phi_n != models_.clocks.phi_n, Signal::phi);
    differing.add_if(cores_.clocks.ready != models_.clocks.ready, Signal::ready);
    differing.add_if(cores_.clocks.cclk != models_.clocks.cclk, Signal::cclk);
    differing.add_if(cores_.signal.sync != models_.signal.sync, Signal::sync);
    differing.add_if(cores_.signal.pixels != models_.signal.pixels, Signal::pixels);
    return differing;
}

std::shared_ptr<Pairing::Route> Pairing::route_to(const VideoState& wanted, VideoRam ram,
                                                  std::int64_t longest) {
    VideoState essence = essence_of(wanted);
    // The models are a lone CRTC's Gate Array.
    if (socket_ == Socket::crtc) essence.gate_array = anchor_state(type_).gate_array;
    const auto known = std::ranges::find(routes_, essence, &Route::wanted);
    if (known != routes_.end()) {
        routes_.splice(routes_.begin(), routes_, known);
    } else {
        routes_.push_front(std::make_shared<Route>(
            Route{essence, find_lead_in(essence, ram, socket_ != Socket::crtc, longest)}));
        work_done_ += routes_.front()->search.rehearsed / models_times_as_fast;
        if (routes_.size() > routes_remembered) routes_.pop_back();
    }
    return routes_.front();
}

void Pairing::take(Route& route, VideoRam ram) {
    if (!route.arrived.empty()) return core_.restore(route.arrived);
    core_.restore(at_anchor_);
    VideoModel model{anchor_state(type_)};
    const LeadIn& lead_in = *route.search.best;
    // Two lines of addresses show whether its counters are where the model's are.
    const std::int64_t last_lines = lead_in.length - 2 * (route.wanted.crtc.r[0] + 1);
    const auto step_and_note = [&](std::int64_t time, const PortPins& pins) {
        const Signals addresses = time > last_lines ? route.strayed & address_signals : Signals{};
        route.strayed = addresses | step(pins, ram, model);
        return true;
    };
    core_.unwatched([&] { play(lead_in.accesses, 0, lead_in.length, step_and_note); });
    core_.save(route.arrived);
}

VideoState Pairing::state_after(const Route& route, const VideoState& wanted) const {
    const LeadIn& lead_in = *route.search.best;
    const bool keeps_gate_array = socket_ == Socket::crtc || lead_in.is_gate_array_exact;
    return {lead_in.is_crtc_exact ? wanted.crtc : lead_in.reached.crtc,
            keeps_gate_array ? wanted.gate_array : lead_in.reached.gate_array};
}

std::string value_text(Signal signal, const Reading& reading) {
    // Tick 0 first, as the pixels are.
    const auto by_tick = [](TickMask ticks) {
        const std::string bits = fmt::format("{:016b}", ticks);
        return std::string{bits.rbegin(), bits.rend()};
    };
    switch (signal) {
    case Signal::ra: return std::to_string(reading.ra);
    case Signal::ma: return fmt::format("&{:04X}", reading.ma);
    case Signal::vsync: return by_tick(reading.vsync);
    case Signal::hsync: return by_tick(reading.hsync);
    case Signal::interrupt: return by_tick(reading.interrupt ? ticks_from(reading.interrupt_tick) : 0);
    case Signal::de: return fmt::format("{} {}", reading.de & 1, reading.de >> 1);
    case Signal::data: return fmt::format("&{:02X}", reading.data);
    case Signal::phi: return by_tick(reading.clocks.phi_n);
    case Signal::ready: return by_tick(reading.clocks.ready);
    case Signal::cclk: return by_tick(reading.clocks.cclk);
    case Signal::sync: return by_tick(reading.signal.sync);
    default: return gun_levels_text(reading.signal);
    }
}

}  // namespace tribeam
