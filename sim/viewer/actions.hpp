#pragma once

#include <functional>
#include <span>

#include "viewer/monitor_image.hpp"

namespace tribeam {

enum class Speed : std::uint8_t { paused, slow, real, unthrottled };

// What the user has chosen, and the machine that it applies to.
struct Controls {
    Debugger* debugger = nullptr;
    Warn tell;  // one line, on the terminal and in the window
    Speed speed = Speed::real;
    Look look{};
    bool shows_help = false;
    bool shows_panels = false;
    bool is_full_screen = false;

    // A breakpoint pauses it.
    void step(Debugger::Step step);
};

struct Action {
    std::int32_t key;  // SDL's code, of a key that the CPC lacks
    const char* name;
    const char* button;  // empty if it has none
    // Throws InputError.
    void (*perform)(Controls&);
};

std::span<const Action> actions();

}  // namespace tribeam
