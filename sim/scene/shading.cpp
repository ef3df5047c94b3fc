#include "scene/shading.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "base/colours.hpp"

namespace tribeam {
namespace {

constexpr std::array<Shade, 5> shades{{{1, 1}, {1, 2}, {2, 2}, {2, 3}, {3, 3}}};

// Over the viewer's left shoulder. It wraps round past the terminator, so that the unlit side keeps its form.
constexpr glm::dvec3 towards_light{-0.60, 0.64, 0.48};
constexpr double darkest_cosine = -0.45;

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
    const double brightness = (glm::dot(normal, towards_light) - darkest_cosine) / (1 - darkest_cosine);
    return shades[std::clamp<int>(std::floor(brightness * shades.size()), 0, shades.size() - 1)];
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
