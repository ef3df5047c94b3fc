#pragma once

#include <deque>
#include <map>

#include "core_bench/core_use.hpp"
#include "core_bench/episodes.hpp"
#include "core_bench/tracer.hpp"
#include "rules/rule_watch.hpp"

namespace tribeam {

// Runs a user's core as the machine's video, keeps it in step with the models, and lists where it differs.
//
//   waiting ──► in step ◄──► adrift
//
// While it waits for a state that the core can be brought to, the models drive the machine. After that the
// core always does.
class Referee {
public:
    // Throws InputError.
    Referee(const CoreUse& use, bool is_open, Findings& findings, Warn warn, VideoModel& model, VideoRam ram,
            Microseconds now);

    // One microsecond of the core and the models. True if the models start a frame with the next.
    bool step(const PortPins& port);

    // These are of that microsecond.
    [[nodiscard]] const Reading& driven() const { return is_driving() ? pairing_->cores() : undriven_; }
    [[nodiscard]] const Reading& expected() const { return is_driving() ? pairing_->models() : undriven_; }
    [[nodiscard]] Signals differing() const { return differing_; }

    // Whether VSYNC is high in the next.
    bool vsync();
    // Its addresses are known to be the models'.
    [[nodiscard]] bool is_predictable() const { return is_in_step() && use_.policy != CoreUse::run_free; }

    // The difference that ends the run, if the policy is to stop.
    [[nodiscard]] const Difference* verdict() const {
        return use_.policy == CoreUse::stop ? findings_.first_unwaived() : nullptr;
    }
    // Why the core cannot go on. An exception must not pass through the SystemC kernel.
    [[nodiscard]] const std::optional<InputError>& failure() const { return failure_; }
    [[nodiscard]] SeatedCore& core() { return pairing_->core(); }

private:
    enum class State : std::uint8_t { waiting, in_step, adrift };

    struct Checkpoint {
        std::int64_t time;
        VideoState state;
    };
    // What experiment has made of the differences that a rule seemed to cause.
    struct Suspect {
        std::int64_t count = 0;
        const Rule* culprit = nullptr;
        Signal shown_on{};  // by its shortest program
    };

    [[nodiscard]] bool is_in_step() const { return state_ == State::in_step; }
    [[nodiscard]] bool is_driving() const { return state_ != State::waiting && !failure_; }
    void guarded(auto work);
    bool step_models_alone(const PortPins& port);
    void judge(const PortPins& port);
    void try_to_join();
    void join(Pairing::Route& route);
    void report_lack_of_frames();
    void report_stray_lead_in(const LeadIn& lead_in);
    void log(const PortPins& port);
    [[nodiscard]] std::vector<Excerpt> last_excerpts() const;
    void report(Signal signal);
    void record(Signal signal, const Rule& rule, const Values& values, std::optional<Proof> proof);
    void go_adrift();
    Tracer& tracer();

    const CoreUse& use_;
    bool is_open_;
    Findings& findings_;
    Warn warn_;
    VideoModel& model_;
    VideoRam ram_;
    std::optional<Pairing> pairing_;
    std::optional<Tracer> tracer_;
    RuleWatch rules_;
    Episodes episodes_;
    std::map<std::pair<const Rule*, Signal>, Suspect> suspects_;

    State state_ = State::waiting;
    std::int64_t start_;
    std::int64_t now_;
    std::int64_t next_try_;
    bool is_cycle_held_ = false;  // an I/O cycle goes on from the last microsecond
    Signals differing_;
    Reading undriven_;
    std::optional<InputError> failure_;

    // The recent past, since the core was last put in step.
    std::deque<Checkpoint> checkpoints_;
    std::deque<Access> accesses_;
};

}  // namespace tribeam
