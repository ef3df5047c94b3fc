#include "regress/functional_coverage.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tribeam {
namespace {

bool concerns(const CoverageRule& rule, CrtcType type) {
    return std::string_view{rule.types}.find('0' + static_cast<int>(type)) != std::string_view::npos;
}

}  // namespace

FunctionalCoverage::FunctionalCoverage(Machine& machine) : before_{machine.video()} {
    for (const CoverageRule& rule : coverage_rules()) {
        if (concerns(rule, before_.crtc.type)) unseen_.push_back(&rule);
    }
    machine.trace(*this);
}

void FunctionalCoverage::check(const CoverageEvent& event) {
    std::erase_if(unseen_, [&](const CoverageRule* rule) { return rule->holds(event); });
}

void FunctionalCoverage::on_video(const VideoStep& step) {
    check({before_.crtc, step.model.crtc().state(), before_.gate_array, step.model.gate_array().state()});
    if (before_.crtc.r != step.model.crtc().state().r) last_change_ = {before_, step.model.state()};
    before_ = step.model.state();
}

void FunctionalCoverage::on_cycle(const MachineCycle& cycle) {
    if (cycle.kind == MachineCycle::in)
        check({before_.crtc, before_.crtc, before_.gate_array, before_.gate_array, &cycle});
    if (!last_change_) return;
    const auto& [was, now] = *last_change_;
    check({was.crtc, now.crtc, was.gate_array, now.gate_array, nullptr, &cycle});
    last_change_.reset();
}

Points FunctionalCoverage::points() const {
    Points points;
    for (const CoverageRule& rule : coverage_rules()) {
        if (!concerns(rule, before_.crtc.type)) continue;
        points[fmt::format("type {}: {}", static_cast<int>(before_.crtc.type), rule.name)] =
            std::ranges::count(unseen_, &rule) == 0;
    }
    return points;
}

}  // namespace tribeam
