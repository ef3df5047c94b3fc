#pragma once

#include <glm/vec3.hpp>
#include <span>
#include <vector>

#include "scene/scene.hpp"

namespace tribeam {

// View space is measured in pixels from the middle of the screen: x right, y up, z towards the viewer.
// The projection is parallel.
Point pixel_of(const glm::dvec3& in_view);

// Turns a model about its upright axis, seen from a little above, as large as stays on the screen at every
// angle.
class Turntable {
public:
    // The vertices must not all be the same.
    explicit Turntable(std::span<const glm::dvec3> vertices);

    // The vertices in view space, after a fraction of a whole turn.
    [[nodiscard]] std::vector<glm::dvec3> pose(double turns) const;

private:
    std::vector<glm::dvec3> fitted_;
};

}  // namespace tribeam
