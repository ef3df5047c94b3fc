#include "debug/absent_hardware.hpp"

#include <fmt/core.h>

#include <array>

namespace tribeam {

void AbsentHardware::on_port_cycle(const PortCycle& cycle) {
    if (cycle.is_write && (cycle.port & 0x4300) == 0) follow_asic_unlock(cycle);
}

// A Plus program opens the ASIC by writing a fixed sequence to the CRTC's index port. This is how it starts.
void AbsentHardware::follow_asic_unlock(const PortCycle& cycle) {
    constexpr std::array<std::uint8_t, 6> sequence{0xff, 0x77, 0xb3, 0x51, 0xa8, 0xd4};
    if (cycle.data != sequence[unlock_bytes_seen_]) unlock_bytes_seen_ = 0;
    if (cycle.data == sequence[unlock_bytes_seen_] && ++unlock_bytes_seen_ == sequence.size()) {
        unlock_bytes_seen_ = 0;
        report("the Plus ASIC's features", cycle);
    }
}

void AbsentHardware::report(std::string_view hardware, const PortCycle& cycle) {
    if (!reported_.insert(hardware).second) return;
    warn_(fmt::format("the program reaches for {} at port &{:04X}, which tribeam does not model", hardware,
                      cycle.port));
}

}  // namespace tribeam
