#pragma once

#include <concepts>
#include <cstdint>

#include "chips/time.hpp"

namespace tribeam {

// The Z80's pins, as one call for each machine cycle, in the chip's order. Lengths are before wait states,
// which the bus adds itself.
template <typename Bus>
concept Z80Bus = requires(Bus bus, std::uint16_t address, std::uint16_t refresh_address, std::uint8_t data) {
    { bus.fetch(address, refresh_address) } -> std::same_as<std::uint8_t>;  // 4 T-states
    { bus.read(address) } -> std::same_as<std::uint8_t>;                    // 3
    bus.write(address, data);                                               // 3
    { bus.in(address, data) } -> std::same_as<std::uint8_t>;  // 4; with what the Z80 left on the bus
    bus.out(address, data);                                   // 4

    // Internal T-states, including those that the manual counts as part of the cycle before.
    bus.idle(TStates{1});

    // /INT as the previous instruction's last T-state began. Asked only when the Z80 would accept.
    { bus.interrupt_requested() } -> std::same_as<bool>;
    { bus.acknowledge_interrupt(address, refresh_address) } -> std::same_as<std::uint8_t>;  // 6 T-states
};

}  // namespace tribeam
