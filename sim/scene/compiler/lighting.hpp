#pragma once

#include <glm/vec3.hpp>
#include <vector>

#include "scene/shapes/mesh.hpp"

namespace tribeam {

// A colour in Björn Ottosson's Oklab, in which distances match what the eye sees: lightness, then two of hue.
using Oklab = glm::dvec3;

Oklab oklab_of(const glm::dvec3& linear_rgb);

// A face in the light.
struct Tone {
    glm::dvec3 colour{};
    double cosine = 1;   // of the angle between the face's normal and the light
    bool glows = false;  // if so, it shows that very colour
};

// How a model's colours look in the light. They are brightened until the brightest is full, and lit over a
// wider range than is natural, since three inks must tell the faces apart.
class Lighting {
public:
    // Scenery is seen from its far side too, so there the light reaches further round.
    Lighting(const std::vector<Mesh>& meshes, bool is_scenery);

    [[nodiscard]] Oklab lit(const Tone& tone) const;
    // The colour before any shading, in sRGB and in Oklab.
    [[nodiscard]] glm::dvec3 brightened(const Tone& tone) const;
    [[nodiscard]] Oklab exposed(const Tone& tone) const;
    // From 0 to 1.
    [[nodiscard]] double light_on(const Tone& tone) const;

    // Whether the colours differ in little but lightness.
    [[nodiscard]] bool has_one_hue() const { return has_one_hue_; }
    // The lightness of the darkest colour unlit, and of the lightest fully lit.
    [[nodiscard]] double darkest() const { return darkest_; }
    [[nodiscard]] double lightest() const { return lightest_; }

private:
    double unlit_degrees_;
    double brightest_gun_ = 0;
    bool has_one_hue_ = true;
    double darkest_ = 1;
    double lightest_ = 0;
};

}  // namespace tribeam
