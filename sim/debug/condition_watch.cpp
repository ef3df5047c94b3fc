#include <algorithm>

#include "debug/conditions.hpp"

namespace tribeam {

bool Condition::covers(int number) const {
    return !value || (number >= *value && number <= last.value_or(*value)) ||
           std::ranges::count(others, number) > 0;
}

void ConditionWatch::notice(const Event& event) {
    for (std::size_t n = 0; n < conditions.size(); ++n) {
        Condition& condition = conditions[n];
        if (condition.kind != event.kind || !condition.is_enabled || !condition.covers(event.value)) continue;
        if (condition.kind == Condition::beam && condition.us != event.beam->us) continue;
        if (condition.data.value_or(event.data) != event.data) continue;
        if (condition.is_paged_in && !condition.is_paged_in(event.address, machine_.memory())) continue;

        ++condition.hits;
        condition.hit_times.push_back(time_);
        while (condition.hit_times.front() < time_ - furthest_step_back) condition.hit_times.pop_front();
        if (condition.test) {
            waiting_.push_back({n, event, condition.hits});
        } else {
            take(condition);
        }
    }
}

void ConditionWatch::run_tests() {
    for (const auto& [n, event, hits] : waiting_) {
        // The list may have been changed in the middle of the instruction.
        if (n >= conditions.size() || !conditions[n].test) continue;
        if (conditions[n].test->holds(
                {machine_, pc_, event.beam.value_or(machine_.beam()), hits, event.address, event.data}))
            take(conditions[n]);
    }
    waiting_.clear();
}

void ConditionWatch::take(const Condition& condition) {
    if (hit) return;
    hit = condition;
    hit_by = pc_;
}

void ConditionWatch::check_pc(const Z80State& cpu) {
    const Microseconds time = machine_.cpu_time();
    if (!cpu.between_instructions() || (time == time_ && cpu.pc == pc_)) return;
    run_tests();
    time_ = time;
    pc_ = cpu.pc;
    if (cpu.halted) return;
    notice({Condition::pc, cpu.pc, cpu.pc});
    run_tests();
}

void ConditionWatch::on_instruction(const Z80State& cpu, Microseconds /*time*/) {
    if (!conditions.empty()) check_pc(cpu);
}

void ConditionWatch::on_cycle(const MachineCycle& cycle) {
    if (conditions.empty()) return;
    const auto notice_as = [&](Condition::Kind kind, int value) {
        notice({kind, value, cycle.address, cycle.data});
    };
    switch (cycle.kind) {
    case MachineCycle::fetch: break;
    case MachineCycle::read: notice_as(Condition::read, cycle.address); break;
    case MachineCycle::write: notice_as(Condition::write, cycle.address); break;
    case MachineCycle::in: notice_as(Condition::in, cycle.address >> 8); break;
    case MachineCycle::out: notice_as(Condition::out, cycle.address >> 8); break;
    case MachineCycle::acknowledge:
        // The instruction at PC has not run after all, and will be counted when it does.
        forget_hits(
            [&](const Condition& one, Microseconds at) { return one.kind == Condition::pc && at == time_; });
        notice_as(Condition::interrupt, 0);
        break;
    }
}

void ConditionWatch::on_video(const VideoStep& step) {
    if (conditions.empty()) return;
    notice({.kind = Condition::beam, .value = step.beam.line, .beam = step.beam});
    if (step.has_mismatch) notice({Condition::mismatch});
    if (const std::optional<std::uint8_t> data = decoder_.follow(step).crtc) {
        notice({Condition::crtc, step.model.crtc().state().index,
                static_cast<std::uint16_t>(step.port.address << 8), *data, step.beam});
    }
}

// The machine has been here before, so the instruction at PC has been counted, but not what it does.
void ConditionWatch::on_rewind(const Moment& /*moment*/) {
    waiting_.clear();
    time_ = machine_.cpu_time();
    pc_ = machine_.cpu().pc;
    forget_hits([&](const Condition& one, Microseconds at) {
        return one.kind == Condition::pc ? at > time_ : at >= time_;
    });
}

void ConditionWatch::forget_hits(const std::function<bool(const Condition&, Microseconds)>& is_wrong) {
    for (Condition& condition : conditions) {
        while (!condition.hit_times.empty() && is_wrong(condition, condition.hit_times.back())) {
            condition.hit_times.pop_back();
            --condition.hits;
        }
    }
}

}  // namespace tribeam
