#pragma once

#include <array>
#include <cstdint>

namespace tribeam {

class StateTable;

struct PpiState {
    // The output latches of ports A, B and C. In modes 1 and 2, port C's holds IBF, /OBF and INTE as well.
    std::array<std::uint8_t, 3> latches{};
    std::uint8_t control = 0x82;                  // as the firmware leaves it: only port B is an input
    std::array<std::uint8_t, 2> input_latches{};  // what /STB last loaded from ports A and B

    bool operator==(const PpiState&) const = default;
};

void list_state(StateTable& table, PpiState& state);

}  // namespace tribeam
