#include "scene/music/step_times.hpp"

#include "scene/music/packed_format.hpp"

namespace tribeam {
namespace {

// Goes through a stream as the Z80 does, and adds its time to the steps.
class StreamTimer {
public:
    StreamTimer(const Grammar& grammar, const Spelling& spelling, std::vector<StepTime>& times,
                int ay_register, std::size_t first_step)
        : grammar_{grammar}, spelling_{spelling}, times_{times}, register_{ay_register}, step_{first_step} {}

    void play(std::size_t phrase) {
        for (Grammar::Site site{phrase, 0}; site.index < grammar_.phrases[phrase].size(); ++site.index) {
            const Grammar::Symbol symbol = grammar_.at(site);
            switch (spelling_.form(site)) {
            case Spelling::Form::long_event:
                play_event(symbol, packed::long_event_us, packed::stack_before_long_us);
                break;
            case Spelling::Form::short_event:
                play_event(symbol, packed::short_event_us, packed::stack_before_short_us);
                break;
            case Spelling::Form::long_call: call(site, packed::long_call_us); break;
            case Spelling::Form::short_call: call(site, packed::short_call_us); break;
            case Spelling::Form::fall_through: play(Grammar::callee(symbol)); break;
            }
        }
    }

private:
    void call(Grammar::Site site, int us) {
        before_event_.push_back({site, us});
        play(Grammar::callee(grammar_.at(site)));
        before_event_.push_back({site, packed::phrase_end_us});
    }

    void play_event(TuneEvent event, int event_us, int stack_us) {
        const std::size_t step = step_;
        step_ += steps_held(event);
        if (times_.size() < step_) times_.resize(step_, {.us = packed::idle_step_us, .calls = {}});

        StepTime& time = times_[step];
        time.us += event_us;
        if (is_fine_tone(register_)) time.us += packed::fine_tone_us;
        if (register_ == ay::envelope_shape) {
            time.us += (event & 0xff) == shape_kept ? packed::shape_kept_us : packed::shape_written_us;
        }
        if (!before_event_.empty()) time.us += stack_us;
        for (const StepTime::Call& taken : before_event_) {
            time.us += taken.us;
            time.calls.push_back(taken);
        }
        before_event_.clear();
    }

    const Grammar& grammar_;
    const Spelling& spelling_;
    std::vector<StepTime>& times_;
    int register_;
    std::size_t step_;
    std::vector<StepTime::Call> before_event_;
};

}  // namespace

std::vector<StepTime> step_times(const Grammar& grammar, const Spelling& spelling) {
    std::vector<StepTime> times;
    for (std::size_t stream = grammar.first_stream; stream < grammar.phrases.size();) {
        const std::size_t first_step = times.size();
        for (int ay_register = 0; ay_register < ay::registers; ++ay_register) {
            StreamTimer{grammar, spelling, times, ay_register, first_step}.play(stream++);
        }
        for (std::size_t back = packed::lap_steps; first_step + back < times.size();
             back += packed::lap_steps) {
            times[times.size() - 1 - back].us += packed::lap_us;
        }
        times.back().us += packed::next_passage_us;
    }
    return times;
}

}  // namespace tribeam
