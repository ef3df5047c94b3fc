#include "debug/absent_hardware.hpp"

#include <fmt/core.h>

#include <array>

namespace tribeam {

// A Plus program opens the ASIC by writing a fixed sequence to the CRTC's index port. This is how it starts.
void AbsentHardware::on_port_cycle(const PortCycle& cycle) {
    constexpr std::array<std::uint8_t, 6> sequence{0xff, 0x77, 0xb3, 0x51, 0xa8, 0xd4};
    const bool selects_a_register = cycle.is_write && (cycle.port & 0x4300) == 0;
    if (!selects_a_register || unlock_bytes_seen_ == sequence.size()) return;

    if (cycle.data != sequence[unlock_bytes_seen_]) unlock_bytes_seen_ = 0;
    if (cycle.data != sequence[unlock_bytes_seen_] || ++unlock_bytes_seen_ < sequence.size()) return;
    warn_(fmt::format(
        "the program reaches for the Plus ASIC's features at port &{:04X}, which tribeam does not model",
        cycle.port));
}

}  // namespace tribeam
