#pragma once

#include <array>
#include <optional>
#include <string>

namespace tribeam {

// Angles are in degrees.
struct View {
    std::optional<double> perspective{};         // the field of view; without one the projection is parallel
    double tilt = 25;                            // of the camera above the model
    double yaw = -35;                            // of the model, at the start of the loop
    std::array<int, 3> spin{0, 1, 0};            // whole turns in a loop, about x, y and z
    std::array<double, 3> light{-5, 5.33, 4};    // its direction: right, up, towards the viewer
    std::optional<std::string> camera{};         // the name of one of the model's own, or empty for its first
    double zoom = 1;                             // against the usual fit
    std::optional<std::array<int, 2>> centre{};  // the pixel for the model's middle

    bool operator==(const View&) const = default;
};

}  // namespace tribeam
