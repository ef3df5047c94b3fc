#include "regress/functional_coverage.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tribeam {

FunctionalCoverage::FunctionalCoverage(Machine& machine) : before_{machine.video()} {
    std::ranges::copy_if(all_rules(), std::back_inserter(unseen_),
                         [&](const Rule* rule) { return rule->concerns(before_.crtc.type); });
    machine.trace(*this);
}

void FunctionalCoverage::on_video(const VideoStep& step) {
    const VideoEvent event{before_.crtc, step.model.crtc().state(), before_.gate_array,
                           step.model.gate_array().state(), step.port};
    std::erase_if(unseen_, [&](const Rule* rule) { return rule->holds(event); });
    before_ = step.model.state();
}

Points FunctionalCoverage::points() const {
    Points points;
    for (const Rule* rule : all_rules()) {
        if (!rule->concerns(before_.crtc.type)) continue;
        points[fmt::format("type {}: {}", static_cast<int>(before_.crtc.type), rule->name)] =
            std::ranges::count(unseen_, rule) == 0;
    }
    return points;
}

}  // namespace tribeam
