#pragma once

#include <array>
#include <glm/mat3x3.hpp>
#include <glm/vec2.hpp>
#include <optional>
#include <string>

#include "scene/shapes/mesh.hpp"
#include "scene/shapes/scene.hpp"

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

// Screen space is measured in pixels from the middle of the screen: x right, y up, z towards the viewer.
// Planes stay planes in it, under perspective too.
Point pixel_of(const glm::dvec3& on_screen);

// Shows a model as large as stays on the screen through its whole loop.
class Camera {
public:
    static constexpr double reach_pixels = 120;  // from the middle of the screen

    // The model must have some size.
    Camera(const Model& model, const View& view);

    [[nodiscard]] Camera shrunk(double factor) const;

    // Vertices as the viewer faces them at a phase of the loop, within a sphere of radius 1.
    [[nodiscard]] Vertices turned(Vertices vertices, double phase) const;
    [[nodiscard]] glm::dvec3 on_screen(const glm::dvec3& turned) const;
    [[nodiscard]] glm::dvec3 towards_light() const;

private:
    View view_;
    glm::dvec3 pivot_{};
    double radius_ = 1;
    double nearness_ = 0;  // 1 / the eye's distance from the pivot
    glm::dvec3 offset_{};
    double scale_ = 1;
};

}  // namespace tribeam
