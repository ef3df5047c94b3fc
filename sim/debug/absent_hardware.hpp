#pragma once

#include <utility>

#include "base/input_error.hpp"
#include "board/observer.hpp"

namespace tribeam {

// Warns, once, when a program unlocks the Plus's ASIC, whose features the board lacks.
class AbsentHardware final : public Observer {
public:
    explicit AbsentHardware(Warn warn) : warn_{std::move(warn)} {}

    void on_port_cycle(const PortCycle& cycle) override;

private:
    Warn warn_;
    std::size_t unlock_bytes_seen_ = 0;
};

}  // namespace tribeam
