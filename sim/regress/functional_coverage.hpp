#pragma once

#include "board/machine.hpp"
#include "regress/case.hpp"
#include "regress/coverage_rules.hpp"

namespace tribeam {

// Notes which of the hardware's rules a run has brought into play, on the machine's CRTC type.
class FunctionalCoverage final : public Observer {
public:
    explicit FunctionalCoverage(Machine& machine);

    [[nodiscard]] Points points() const;

private:
    void on_video(const VideoStep& step) override;
    void on_cycle(const MachineCycle& cycle) override;
    void check(const CoverageEvent& event);

    VideoState before_;
    std::optional<std::pair<VideoState, VideoState>> last_change_;  // of a register, until its cycle is told
    std::vector<const CoverageRule*> unseen_;
};

}  // namespace tribeam
