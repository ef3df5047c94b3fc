#pragma once

#include <cstdint>

#include "base/input_error.hpp"
#include "chips/memory.hpp"
#include "core_bench/core_use.hpp"

namespace tribeam {

enum class Engine : std::uint8_t {
    cosim,  // the RTL drives the machine, and the models check it
    model,  // the models alone
};

struct MachineOptions {
    Engine engine = Engine::cosim;
    int pixels_per_clock = 16;  // of the RTL: 1 or 16
    bool open_rtl = false;      // keeps all its signals, not only its flip-flops; slower
    CoreUse own_core{};         // takes the place of our RTL
    Roms roms{};
    Warn warn = [](const std::string&) {};
    // Called instead of the warning, the first time that the Z80 reads a ROM which has no image.
    std::function<void()> on_absent_rom{};
};

}  // namespace tribeam
