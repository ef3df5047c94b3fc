#pragma once

#include <glm/vec3.hpp>
#include <vector>

#include "scene/shapes/mesh.hpp"

namespace tribeam {

// A colour in Björn Ottosson's Oklab, in which distances match what the eye sees: lightness, then two of hue.
using Oklab = glm::dvec3;

Oklab oklab_of(const glm::dvec3& linear_rgb);

// How a model's colours look in the light. They are brightened until the brightest is full, and lit over a
// wider range than is natural, since three inks must tell the faces apart.
class Lighting {
public:
    explicit Lighting(const std::vector<Mesh>& meshes);

    // The cosine is of the angle between the face's normal and the light.
    [[nodiscard]] Oklab lit(const glm::dvec3& colour, double cosine) const;

    // Whether the colours differ in little but lightness.
    [[nodiscard]] bool has_one_hue() const { return has_one_hue_; }
    // The lightness of the darkest colour unlit, and of the lightest fully lit.
    [[nodiscard]] double darkest() const { return darkest_; }
    [[nodiscard]] double lightest() const { return lightest_; }

private:
    [[nodiscard]] Oklab exposed(const glm::dvec3& colour) const;

    double brightest_gun_ = 0;
    bool has_one_hue_ = true;
    double darkest_ = 1;
    double lightest_ = 0;
};

}  // namespace tribeam
