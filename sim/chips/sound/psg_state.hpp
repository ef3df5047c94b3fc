#pragma once

#include <array>
#include <cstdint>

namespace tribeam {

class StateTable;

// Counts steps of 8 us up to a period, and then turns its output over.
struct PsgDivider {
    std::uint16_t count = 0;
    bool output = false;

    bool operator==(const PsgDivider&) const = default;
};

struct PsgState {
    std::uint8_t index = 0;
    std::array<std::uint8_t, 16> r{};

    std::uint8_t prescaler = 0;  // microseconds into the step
    std::array<PsgDivider, 3> tone{};
    PsgDivider noise;
    PsgDivider envelope;
    std::uint32_t noise_bits = 0;
    // 0-15 in the first ramp, and 16-31 in the next. A shape that ends stays at 16.
    // So a snapshot that has only the registers does not strike its last note again.
    std::uint8_t envelope_step = 16;

    // The levels so far in this step, added up for each microsecond.
    std::uint32_t left_sum = 0;
    std::uint32_t right_sum = 0;

    bool operator==(const PsgState&) const = default;
};

void list_state(StateTable& table, PsgState& state);

}  // namespace tribeam
