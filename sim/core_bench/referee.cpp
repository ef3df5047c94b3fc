#include "core_bench/referee.hpp"

#include <fmt/core.h>

namespace tribeam {
namespace {

// A start may be in a frame of 128 rows of 32 lines. Later on, it is quicker to wait for a shorter one.
constexpr std::int64_t longest_first_lead_in = 30 * field_time.count();
constexpr std::int64_t longest_lead_in = 4 * field_time.count();
// Getting back in step may take this many times as long as the run itself.
constexpr int most_work_a_microsecond = 8;

constexpr std::int64_t past_kept = 3 * field_time.count();
constexpr std::size_t most_accesses_kept = 20'000;

// A program repeats its differences, and tracing each would take too long. So only these are traced: the
// first, the second, the 16th, the 256th and so on.
bool is_traced(std::int64_t occurrence) {
    return occurrence <= 2 || (std::has_single_bit(static_cast<std::uint64_t>(occurrence)) &&
                               std::countr_zero(static_cast<std::uint64_t>(occurrence)) % 4 == 0);
}

}  // namespace

void Referee::guarded(auto work) {
    try {
        if (!failure_) work();
    } catch (const InputError& error) {
        failure_ = error;
    } catch (const std::runtime_error& halt) {
        failure_ = use_.core->explain(halt);
    }
}

Referee::Referee(const CoreUse& use, bool is_open, Findings& findings, Warn warn, VideoModel& model,
                 VideoRam ram, Microseconds now)
    : use_{use},
      is_open_{is_open},
      findings_{findings},
      warn_{std::move(warn)},
      model_{model},
      ram_{ram},
      rules_{model.crtc().state().type, signals_of(use.core->description().socket), findings.kept},
      start_{now.count()},
      now_{start_},
      next_try_{start_} {
    guarded([&] {
        pairing_.emplace(*use.core, model.crtc().state().type, is_open);
        pairing_->has_anchor() ? try_to_join() : report_lack_of_frames();
    });
    if (failure_) throw InputError{*failure_};
}

void Referee::report_lack_of_frames() {
    warn_(
        "no frame of your core's can be found, so it cannot be put in step; see to vsync_o, ma_o and the bus "
        "in the adapter");
    if (pairing_->has_vsync()) {
        record(Signal::ma, *find_rule("a frame starts from R12/R13"),
               {"never R12/R13", "R12/R13 after each VSYNC"}, {});
    } else {
        record(Signal::vsync, *find_rule("VSYNC starts at C4=R7"), {"never high", "high in each frame"}, {});
    }
    go_adrift();
    next_try_ = std::numeric_limits<std::int64_t>::max();
}

Tracer& Referee::tracer() {
    if (!tracer_) tracer_.emplace(*use_.core, model_.crtc().state().type, is_open_);
    return *tracer_;
}

bool Referee::step(const PortPins& port) {
    differing_ = {};
    guarded([&] {
        if (!is_in_step() && now_ >= next_try_ && model_.crtc().state().c0 == 0 && !is_cycle_held_)
            try_to_join();
        if (is_predictable()) {
            judge(port);
        } else if (is_driving()) {
            differing_ = pairing_->step(port, ram_, model_);
        }
    });
    const bool frame_begins = is_driving() ? pairing_->frame_begins() : step_models_alone(port);
    is_cycle_held_ = has_last_tick(port.iorq);
    ++now_;
    return frame_begins;
}

bool Referee::step_models_alone(const PortPins& port) {
    const CrtcPins pins = model_.crtc().pins();
    const std::uint8_t data = port.ends_crtc_read() ? model_.read(port.address) : 0xff;
    VideoOutputs outputs;
    const bool frame_begins = model_.step(port, ram_, outputs);
    undriven_ = Reading::of(pins, data);
    undriven_.signal = outputs.signal;
    undriven_.interrupt = outputs.interrupt;
    undriven_.interrupt_tick = model_.gate_array().state().interrupt_tick;
    return frame_begins;
}

bool Referee::vsync() {
    bool is_high = model_.crtc().pins().vsync;
    if (is_driving() && use_.core->description().socket != Socket::gate_array)
        guarded([&] { is_high = pairing_->core().vsync_to_come(); });
    return is_high;
}

void Referee::judge(const PortPins& port) {
    log(port);
    const VideoState before = model_.state();
    differing_ = pairing_->step(port, ram_, model_);
    ++findings_.compared;
    rules_.note({before.crtc, model_.crtc().state(), before.gate_array, model_.gate_array().state(), port},
                differing_);
    if (pairing_->frame_begins() && !has_last_tick(port.iorq))
        checkpoints_.push_back({now_ + 1, model_.state()});
    if (differing_.empty()) return;

    const Signals beginning = episodes_.note(now_, differing_);
    for (const Signal signal : beginning) {
        if (is_in_step()) report(signal);
    }
    if (!(beginning & lasting_signals).empty() || episodes_.has_dragged_on()) go_adrift();
}

void Referee::go_adrift() {
    state_ = State::adrift;
    rules_.lose_track();
}

void Referee::try_to_join() {
    const bool is_first_time = state_ == State::waiting;
    if (!is_first_time && (use_.policy == CoreUse::run_free || verdict() != nullptr)) return;
    const std::int64_t work_before = pairing_->work_done();
    const auto route =
        pairing_->route_to(model_.state(), ram_, now_ == start_ ? longest_first_lead_in : longest_lead_in);
    const std::optional<LeadIn>& lead_in = route->search.best;
    // A whole core that has strayed has taken the models' Gate Array with it, so that has nothing to be true
    // to.
    const Socket socket = use_.core->description().socket;
    const bool minds_gate_array = socket == Socket::gate_array || (socket == Socket::video && is_first_time);
    if (lead_in && lead_in->is_crtc_exact && (lead_in->is_gate_array_exact || !minds_gate_array))
        join(*route);
    next_try_ = now_ + (pairing_->work_done() - work_before) / most_work_a_microsecond;
}

void Referee::join(Pairing::Route& route) {
    const bool is_first_time = state_ == State::waiting;
    CoreChip::Saved as_it_was;
    pairing_->core().save(as_it_was);
    pairing_->take(route, ram_);
    // It has broken a rule on the way, which these registers would make it break again.
    if (!is_first_time && !(route.strayed & lasting_signals).empty())
        return pairing_->core().restore(as_it_was);

    if (is_first_time && now_ > start_) {
        warn_(
            fmt::format("your core joins in after {} us: no writes to its pins give the state that the run "
                        "starts in, so the models ran alone until then",
                        now_ - start_));
    }
    model_ = VideoModel{pairing_->state_after(route, model_.state())};
    state_ = State::in_step;
    episodes_ = {};
    accesses_.clear();
    checkpoints_ = {{now_, model_.state()}};
    if (!(route.strayed & address_signals).empty() && use_.policy != CoreUse::run_free)
        report_stray_lead_in(*route.search.best);
}

// The cause lies before the run's start, where only the lead-in can show it.
void Referee::report_stray_lead_in(const LeadIn& lead_in) {
    const std::optional<Proof> proof = tracer().trace_straying({anchor_state(lead_in.reached.crtc.type),
                                                                lead_in.accesses,
                                                                lead_in.length,
                                                                {ram_.begin(), ram_.end()}});
    if (!proof) return;
    record(proof->signal, *proof->rule, proof->values, proof);
    go_adrift();
}

void Referee::log(const PortPins& port) {
    if (port.iorq != 0 && !is_cycle_held_) accesses_.push_back({now_, port});
    const auto is_stale = [&] { return checkpoints_[1].time < now_ - past_kept; };
    while (!checkpoints_.empty() &&
           (accesses_.size() > most_accesses_kept || (checkpoints_.size() > 1 && is_stale()))) {
        checkpoints_.pop_front();
        const std::int64_t oldest = checkpoints_.empty() ? now_ + 1 : checkpoints_.front().time;
        while (!accesses_.empty() && accesses_.front().time < oldest) accesses_.pop_front();
    }
    if (checkpoints_.empty()) accesses_.clear();
}

// From the last frame's start, the one before, then from four frames ago, and so on.
std::vector<Excerpt> Referee::last_excerpts() const {
    // A Z80 needs that long to reach its first port.
    constexpr int run_up = 4;
    std::vector<Excerpt> excerpts;
    std::size_t next_age = 1;
    for (std::size_t age = 1; age <= checkpoints_.size(); ++age) {
        const auto& [start, state] = checkpoints_[checkpoints_.size() - age];
        const auto first = std::ranges::lower_bound(accesses_, start, {}, &Access::time);
        const bool is_cramped = (first == accesses_.end() ? now_ : first->time) < start + run_up;
        if (start > now_ || (age < checkpoints_.size() && (is_cramped || age < next_age))) continue;
        next_age = 2 * age;
        Excerpt& excerpt = excerpts.emplace_back(
            Excerpt{state, {first, accesses_.end()}, now_ - start, {ram_.begin(), ram_.end()}});
        for (Access& access : excerpt.accesses) access.time -= start;
    }
    return excerpts;
}

void Referee::report(Signal signal) {
    const Rule& seeming = rules_.blame(signal, false);
    Suspect& suspect = suspects_.try_emplace({&seeming, signal}, Suspect{0, &seeming, signal}).first->second;
    std::optional<Proof> proof;
    if (is_traced(++suspect.count)) {
        proof = tracer().trace(last_excerpts(), signal);
        if (proof) suspect = {suspect.count, proof->rule, proof->signal};
        // Its cause is older than what is kept, and so will not pass.
        if (!proof) go_adrift();
    }
    // A run that stops here tells what differed here.
    record(use_.policy == CoreUse::stop ? signal : suspect.shown_on, *suspect.culprit,
           {value_text(signal, pairing_->cores()), value_text(signal, pairing_->models())}, std::move(proof));
    if (verdict() != nullptr) go_adrift();
}

void Referee::record(Signal signal, const Rule& rule, const Values& values, std::optional<Proof> proof) {
    std::vector<Difference>& all = findings_.differences;
    auto difference =
        std::ranges::find_if(all, [&](const Difference& d) { return d.rule == &rule && d.signal == signal; });
    if (difference == all.end()) {
        difference = all.insert(all.end(), {&rule, signal, 0, Microseconds{now_}, values});
        for (const Waiver& waiver : use_.waivers) {
            if (rule.is_named_by(waiver.rule)) difference->waived_because = waiver.reason;
        }
    }
    ++difference->count;
    if (proof && (!difference->shortest || proof->is_shorter_than(*difference->shortest)))
        difference->shortest = std::move(proof);
}

}  // namespace tribeam
