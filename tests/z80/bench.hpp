#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "chips/time.hpp"
#include "chips/z80/state.hpp"

namespace tribeam::test {

struct MachineCycle {
    enum Kind : std::uint8_t { fetch, read, write, in, out, acknowledge, idle };

    Kind kind;
    TStates length;  // without wait states
    std::uint16_t address = 0;
    std::uint8_t data = 0;
    std::uint16_t refresh_address = 0;
};

using Memory = std::array<std::uint8_t, 0x10000>;

// A Z80 with 64 KiB of RAM and a logic analyser on its pins.
struct Z80Bench {
    void load(std::uint16_t address, const std::vector<std::uint8_t>& bytes);
    void step(int count = 1);

    // The length of the recording, without wait states and under the Gate Array's rule.
    [[nodiscard]] TStates t_states() const;
    [[nodiscard]] Microseconds cpc_time() const;

    Z80State cpu;
    Memory memory{};
    std::function<std::uint8_t(std::uint16_t port)> input = [](std::uint16_t) { return 0xff; };
    bool interrupt_line = false;
    std::uint8_t interrupt_data = 0xff;

    std::vector<MachineCycle> cycles;
    int interrupt_samples = 0;
};

// One line for each field that differs, with both values. Empty if the states are equal.
std::string differences(const Z80State& actual, const Z80State& expected);

// A cycle without its refresh, such as "write 8000 12" or "idle 5".
std::string describe(const MachineCycle& cycle);

}  // namespace tribeam::test
