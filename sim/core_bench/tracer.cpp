#include "core_bench/tracer.hpp"

#include "core_bench/episodes.hpp"
#include "rules/rule_watch.hpp"

namespace tribeam {
namespace {

constexpr std::int64_t longest_traced_lead_in = 6 * field_time.count();

// About a second of the host's time. It is counted in the core's time, so that every run finds the same.
std::int64_t work_allowed_for(const CoreDescription& core) {
    return core.socket == Socket::crtc ? 3'000'000 : 1'600'000 / core.clocks_per_tick;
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

std::vector<Tracer::Sighting> Tracer::replay(const Excerpt& excerpt) {
    const VideoRam ram = excerpt.video_ram();
    VideoModel model{excerpt.start};
    std::set<const Rule*> kept;
    RuleWatch rules{excerpt.start.crtc.type, {signal_}, kept};
    Episodes episodes;
    std::vector<Sighting> sightings;
    bool is_in_step = true;
    play(excerpt.accesses, 0, excerpt.difference_time + 2, [&](std::int64_t time, const PortPins& pins) {
        const VideoState before = model.state();
        const Signals differing = pairing_.step(pins, ram, model);
        rules.note({before.crtc, model.crtc().state(), before.gate_array, model.gate_array().state(), pins},
                   differing);
        const Signals beginning =
            is_in_step && time <= excerpt.difference_time ? episodes.note(time, differing) : Signals{};
        is_in_step = is_in_step && (beginning & lasting_signals).empty();
        if (beginning.has(signal_))
            sightings.push_back(
                {time,
                 nullptr,
                 {value_text(signal_, pairing_.cores()), value_text(signal_, pairing_.models())}});
        // A core may take a write sooner than the models do, so the blame waits for the cycle's end.
        if (has_last_tick(pins.iorq)) return true;
        if (!sightings.empty() && sightings.back().rule == nullptr)
            sightings.back().rule = &rules.blame(signal_, true);
        return is_in_step && time < excerpt.difference_time;
    });
    std::erase_if(sightings, [](const Sighting& sighting) { return sighting.rule == nullptr; });
    return sightings;
}

// It counts as the same difference if it comes at the same time, or by the same rule. Any other might be
// another fault of the core's.
bool Tracer::try_instead(Excerpt excerpt) {
    if (!go_to_start(excerpt)) return false;
    const std::vector<Sighting> sightings = replay(excerpt);
    const auto on_time = std::ranges::find(sightings, excerpt.difference_time, &Sighting::time);
    const Rule* const rule = on_time != sightings.end() ? on_time->rule : best_.rule;
    const auto earliest = std::ranges::find(sightings, rule, &Sighting::rule);
    if (earliest == sightings.end()) return false;
    excerpt.difference_time = earliest->time;
    std::erase_if(excerpt.accesses, [&](const Access& access) { return access.time > earliest->time; });
    best_ = {rule, signal_, std::move(excerpt), earliest->values};
    return true;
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

std::optional<Proof> Tracer::trace(const std::vector<Excerpt>& excerpts, Signal signal) {
    signal_ = signal;
    work_limit_ = pairing_.work_done() + work_allowed_;
    best_ = {};
    if (std::ranges::none_of(excerpts, [&](const Excerpt& excerpt) { return try_instead(excerpt); }))
        return std::nullopt;
    drop_accesses();
    fold_writes_into_start();
    simplify_start();
    drop_accesses();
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
