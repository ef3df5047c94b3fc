#pragma once

#include "board/machine.hpp"
#include "regress/case.hpp"
#include "rules/rule.hpp"

namespace tribeam {

// Notes which of the hardware's rules a run has brought into play, on the machine's CRTC type.
class FunctionalCoverage final : public Observer {
public:
    explicit FunctionalCoverage(Machine& machine);

    [[nodiscard]] Points points() const;

private:
    void on_video(const VideoStep& step) override;

    VideoState before_;
    std::vector<const Rule*> unseen_;
};

}  // namespace tribeam
