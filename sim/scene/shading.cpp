#include "scene/shading.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

#include "base/colours.hpp"

namespace tribeam {
namespace {

constexpr glm::dvec3 towards_light{-0.60, 0.64, 0.48};  // over the viewer's left shoulder

struct Band {
    double least_cosine;  // of the angle between the normal and the light
    Shade shade;
};

// On the turntable, level ground is at 0.78 and upright walls reach 0.62: they never share a shade.
constexpr std::array<Band, 4> lit_bands{{{0.82, {3, 3}}, {0.64, {2, 3}}, {0.34, {2, 2}}, {-0.14, {1, 2}}}};
constexpr Shade unlit{1, 1};

using Inks = std::array<std::uint8_t, 4>;
constexpr Inks blues{0, 2, 11, 23};
constexpr std::array<Inks, 10> ramps{{
    {0, 3, 6, 16},    // red
    {0, 3, 15, 25},   // orange
    {0, 12, 24, 26},  // yellow
    {0, 9, 18, 25},   // green
    {0, 9, 19, 26},   // sea green
    {0, 10, 20, 26},  // cyan
    blues,
    {0, 1, 5, 14},  // mauve
    {0, 4, 8, 17},  // magenta
    {0, 3, 7, 17},  // purple
}};

// What is left of a colour without its grey: the direction is the hue, and the length the strength.
glm::dvec3 chroma_of(const glm::dvec3& colour) {
    return colour - (colour.r + colour.g + colour.b) / 3;
}

}  // namespace

Shade shade_of(const glm::dvec3& normal) {
    const double cosine = glm::dot(normal, towards_light);
    for (const Band& band : lit_bands) {
        if (cosine >= band.least_cosine) return band.shade;
    }
    return unlit;
}

Inks inks_for(const glm::dvec3& colour) {
    const glm::dvec3 chroma = chroma_of(colour);
    const bool has_hue = glm::length(chroma) > 0.1 * glm::length(colour);
    if (!has_hue) return blues;
    return std::ranges::max(ramps, {}, [&](const Inks& ramp) {
        const Guns middle = guns_of(ramp[2]);
        return glm::dot(chroma, glm::normalize(chroma_of({middle.red, middle.green, middle.blue})));
    });
}

}  // namespace tribeam
