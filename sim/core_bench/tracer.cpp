#include "core_bench/tracer.hpp"

#include "core_bench/episodes.hpp"
#include "rules/everyday_blame.hpp"
#include "rules/rule_watch.hpp"

namespace tribeam {
namespace {

constexpr std::int64_t longest_traced_lead_in = 6 * field_time.count();
// A counter that has strayed shows by then.
constexpr int frames_to_show = 2;
constexpr std::int64_t longest_run_on = 2 * field_time.count();

// A trace may take about a second of the host's time. The limit is counted in the core's microseconds, so
// that a fast host and a slow one find the same.
std::int64_t work_allowed_for(const CoreDescription& core) {
    constexpr std::int64_t crtc_us_a_second = 3'000'000;
    constexpr std::int64_t gate_array_us_a_second = 1'600'000;  // at one clock a tick
    return core.socket == Socket::crtc ? crtc_us_a_second : gate_array_us_a_second / core.clocks_per_tick;
}

}  // namespace

Tracer::Tracer(Core& core, CrtcType type, bool is_open)
    : pairing_{core, type, is_open}, work_allowed_{work_allowed_for(core.description())} {}

// It moves the excerpt's start to the nearest state that the core can be brought to. False if there is none.
bool Tracer::go_to_start(Excerpt& excerpt) {
    const auto route = pairing_.route_to(excerpt.start, excerpt.video_ram(), longest_traced_lead_in);
    if (!route->search.best) return false;
    pairing_.take(*route, excerpt.video_ram());
    excerpt.start = pairing_.state_after(*route, excerpt.start);
    return (route->strayed & address_signals).empty();
}

// To the time of the excerpt's difference, and then through some more frames. A lasting difference ends it.
std::vector<Tracer::Sighting> Tracer::replay(const Excerpt& excerpt, Signals watched, int more_frames) {
    const VideoRam ram = excerpt.video_ram();
    VideoModel model{excerpt.start};
    std::set<const Rule*> kept;
    RuleWatch rules{excerpt.start.crtc.type, watched, kept};
    Episodes episodes;
    std::vector<Sighting> sightings;
    bool goes_on = true;
    CrtcState crtc_was{};
    CoreCharacter core_was;
    const std::int64_t latest = excerpt.difference_time + (more_frames > 0 ? longest_run_on : 0);
    play(excerpt.accesses, 0, latest + 2, [&](std::int64_t time, const PortPins& pins) {
        const VideoState before = model.state();
        const Signals differing = pairing_.step(pins, ram, model);
        rules.note({before.crtc, model.crtc().state(), before.gate_array, model.gate_array().state(), pins},
                   differing);
        const Signals beginning = goes_on ? episodes.note(time, differing) : Signals{};
        const CoreCharacter core{pairing_.cores().ma, pairing_.cores().ra, pairing_.cores().de != 0};
        const Signals sighted = beginning & watched;
        for (const Signal signal : sighted) {
            sightings.push_back(
                {time,
                 signal,
                 nullptr,
                 {value_text(signal, pairing_.cores()), value_text(signal, pairing_.models())},
                 time > 0 ? rule_shown_by_pins(signal, crtc_was, before.crtc, core_was, core) : nullptr});
        }
        crtc_was = before.crtc;
        core_was = core;
        if (time > excerpt.difference_time && pairing_.frame_begins()) --more_frames;
        goes_on = goes_on && (beginning & lasting_signals).empty() && time < latest && more_frames >= 0;
        // A core may take a write sooner than the models do, so the blame waits for the cycle's end.
        if (has_last_tick(pins.iorq)) return true;
        for (auto last = sightings.rbegin(); last != sightings.rend() && last->rule == nullptr; ++last) {
            last->rule = &rules.blame(last->signal, aim_ != Aim::cause_before_start);
            if (last->rule->is_everyday() && last->shown_by_pins != nullptr) last->rule = last->shown_by_pins;
        }
        return goes_on;
    });
    std::erase_if(sightings, [](const Sighting& sighting) { return sighting.rule == nullptr; });
    return sightings;
}

void Tracer::adopt(Excerpt excerpt, const Sighting& sighting) {
    excerpt.difference_time = sighting.time;
    std::erase_if(excerpt.accesses, [&](const Access& access) { return access.time > sighting.time; });
    best_ = {sighting.rule, sighting.signal, std::move(excerpt), sighting.values};
}

bool Tracer::try_instead(Excerpt excerpt) {
    if (!go_to_start(excerpt)) return false;
    if (aim_ == Aim::any_like_it) {
        const Signals alike = crtc_signals.has(best_.signal) ? crtc_signals : gate_array_signals;
        const Signals watched =
            lasting_signals.has(best_.signal) ? lasting_signals & alike : Signals{best_.signal};
        const std::vector<Sighting> sightings = replay(excerpt, watched, frames_to_show);
        if (!sightings.empty()) adopt(std::move(excerpt), sightings.front());
        return !sightings.empty();
    }
    // It is the same difference if it comes at the same time, or by the same rule.
    const std::vector<Sighting> sightings = replay(excerpt, {best_.signal}, 0);
    const auto on_time = std::ranges::find(sightings, excerpt.difference_time, &Sighting::time);
    const Rule* const rule = on_time != sightings.end() ? on_time->rule : best_.rule;
    const auto earliest = std::ranges::find(sightings, rule, &Sighting::rule);
    if (earliest != sightings.end()) adopt(std::move(excerpt), *earliest);
    return earliest != sightings.end();
}

// All of them, then halves, quarters and so on. The oldest go first, as the likeliest to be innocent.
void Tracer::drop_accesses() {
    for (std::size_t chunk = best_.excerpt.accesses.size(); chunk > 0 && has_time();) {
        const std::size_t before = best_.excerpt.accesses.size();
        for (std::size_t first = 0; first < best_.excerpt.accesses.size() && has_time();) {
            Excerpt rest = best_.excerpt;
            const auto start = rest.accesses.begin() + first;
            rest.accesses.erase(start, start + std::min(chunk, rest.accesses.size() - first));
            if (!try_instead(std::move(rest))) first += chunk;
        }
        const std::size_t left = best_.excerpt.accesses.size();
        // A register's number and its value may only go together.
        if (chunk > 1 || left == before) chunk = std::min(chunk > 2 ? (chunk + 1) / 2 : chunk - 1, left);
    }
}

// A write whose moment does not matter is only a setting.
void Tracer::fold_writes_into_start() {
    while (has_time() && !best_.excerpt.accesses.empty()) {
        Excerpt folded = best_.excerpt;
        CrtcState& crtc = folded.start.crtc;
        const Access first = folded.accesses.front();
        folded.accesses.erase(folded.accesses.begin());
        if (first.selects_register()) {
            crtc.index = first.pins.data & 0x1f;
        } else if (first.writes_register() && crtc.index < crtc.r.size()) {
            crtc.r[crtc.index] = first.pins.data & Crtc::register_masks[crtc.index];
        } else {
            return;
        }
        if (!try_instead(std::move(folded))) return;
    }
}

// An odd setting that the difference does not need would take the blame for it.
void Tracer::simplify_start() {
    const auto try_register = [&](int index, int value) {
        if (best_.excerpt.start.crtc.r[index] == value || !has_time()) return;
        Excerpt plainer = best_.excerpt;
        plainer.start.crtc.r[index] = value;
        try_instead(std::move(plainer));
    };
    const auto& r = best_.excerpt.start.crtc.r;
    try_register(8, r[8] & 0x30);
    try_register(8, r[8] & 0x03);
    try_register(8, r[8] & 0x31);
    try_register(5, 0);
    if (r[1] == 0 || r[1] > r[0]) try_register(1, (r[0] + 1) / 2);
    if (r[6] == 0) try_register(6, 127);
    if ((r[3] & 15) == 0) try_register(3, r[3] | 2);
}

void Tracer::shorten(Aim aim) {
    aim_ = aim;
    work_limit_ = pairing_.work_done() + work_allowed_;
    drop_accesses();
    fold_writes_into_start();
    simplify_start();
    drop_accesses();
}

// The cause may lie before the start, in the frames that led there.
void Tracer::blame_from_anchor() {
    const Excerpt& excerpt = best_.excerpt;
    const auto route = pairing_.route_to(excerpt.start, excerpt.video_ram(), longest_traced_lead_in);
    if (!route->search.best) return;
    const LeadIn& lead_in = *route->search.best;
    Excerpt whole{anchor_state(excerpt.start.crtc.type), lead_in.accesses,
                  lead_in.length + excerpt.difference_time, excerpt.ram};
    for (Access access : excerpt.accesses) {
        access.time += lead_in.length;
        whole.accesses.push_back(access);
    }
    aim_ = Aim::cause_before_start;
    if (!go_to_start(whole)) return;
    const std::vector<Sighting> sightings = replay(whole, {best_.signal}, 0);
    if (!sightings.empty()) best_.rule = sightings.back().rule;
}

std::optional<Proof> Tracer::trace(const std::vector<Excerpt>& excerpts, Signal signal) {
    aim_ = Aim::same_difference;
    best_ = {.signal = signal, .excerpt{}};
    if (std::ranges::none_of(excerpts, [&](const Excerpt& excerpt) { return try_instead(excerpt); }))
        return std::nullopt;
    shorten(Aim::same_difference);
    shorten(Aim::any_like_it);
    const bool may_be_older = lasting_signals.has(signal)
                                  ? best_.excerpt.difference_time == 0 && best_.rule->is_everyday()
                                  : best_.excerpt.accesses.empty();
    if (may_be_older || gate_array_signals.has(signal)) blame_from_anchor();
    return best_;
}

std::optional<Proof> Tracer::trace_straying(Excerpt excerpt) {
    if (!go_to_start(excerpt)) return std::nullopt;
    VideoModel model{excerpt.start};
    Signals lasting;
    play(excerpt.accesses, 0, excerpt.difference_time, [&](std::int64_t time, const PortPins& pins) {
        lasting = pairing_.step(pins, excerpt.video_ram(), model) & lasting_signals;
        excerpt.difference_time = time;
        return lasting.empty();
    });
    return lasting.empty() ? std::nullopt : trace({excerpt}, lasting.first());
}

}  // namespace tribeam
