#pragma once

#include "board/machine.hpp"
#include "regress/case.hpp"

namespace tribeam {

// Notes which of the hardware's rules a run has brought into play, on the machine's CRTC type.
class FunctionalCoverage final : public Observer {
public:
    explicit FunctionalCoverage(Machine& machine);

    [[nodiscard]] Points points() const;

    struct Event;
    struct Rule;

private:
    void on_video(const VideoStep& step) override;
    void on_cycle(const MachineCycle& cycle) override;
    void check(const Event& event);

    VideoState before_;
    std::vector<const Rule*> unseen_;
};

}  // namespace tribeam
