#pragma once

#include <optional>

#include "scene/shapes/screen.hpp"

namespace tribeam {

// What --mode, --screen and --clip ask for.
struct ScreenRequest {
    std::optional<int> mode{};
    std::optional<Point> size{};  // in the mode's pixels
    bool clips = false;           // a triangle list may leave the screen

    // What was not asked for comes from the input's own screen. Throws InputError.
    [[nodiscard]] Screen screen(Screen own = {}) const {
        own.mode = mode.value_or(own.mode);
        return size ? Screen::of_size("--screen", own.mode, size->x, size->y) : own;
    }

    bool operator==(const ScreenRequest&) const = default;
};

}  // namespace tribeam
