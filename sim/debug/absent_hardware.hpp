#pragma once

#include <set>
#include <string_view>
#include <utility>

#include "base/input_error.hpp"
#include "board/observer.hpp"

namespace tribeam {

// Warns, once for each, when a program reaches for hardware that the board lacks.
class AbsentHardware final : public Observer {
public:
    explicit AbsentHardware(Warn warn) : warn_{std::move(warn)} {}

    void on_port_cycle(const PortCycle& cycle) override;

private:
    void follow_asic_unlock(const PortCycle& cycle);
    void report(std::string_view hardware, const PortCycle& cycle);

    Warn warn_;
    std::set<std::string_view> reported_;
    std::size_t unlock_bytes_seen_ = 0;
};

}  // namespace tribeam
