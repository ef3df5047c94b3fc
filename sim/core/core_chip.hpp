#pragma once

// What tribeam and the library made of a user's core agree on.

#include <cstdint>
#include <span>
#include <vector>

#include "rtl_driver/rtl_signal.hpp"

namespace tribeam {

// All of a core's inputs, or all of its outputs. core/socket.hpp says which bit is which.
using Pins = std::uint64_t;

// One running copy of a user's core. If it stops or never settles, these throw std::runtime_error.
class CoreChip {
public:
    using Saved = std::vector<std::uint8_t>;

    virtual ~CoreChip() = default;

    // Each sets the inputs and gives the outputs. A clock is a rising edge and then a falling one.
    virtual Pins settle(Pins inputs) = 0;
    virtual Pins clock(Pins inputs) = 0;

    // All that it remembers, only for seeing whether a clock has changed anything.
    [[nodiscard]] virtual std::span<const std::byte> memory() const = 0;
    virtual void save(Saved& saved) = 0;
    virtual void restore(const Saved& saved) = 0;

    // None, unless the library is an open one.
    [[nodiscard]] virtual std::vector<RtlSignal> signals() = 0;
};

// The library's one symbol, "tribeam_core".
struct CoreEntry {
    CoreChip* (*make)();
    Pins inputs_used;
    const char* loop;  // where Verilator saw logic that feeds itself, if it did
};

}  // namespace tribeam
