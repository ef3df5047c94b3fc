#include "scene/compiler/lighting.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/gtc/color_space.hpp>
#include <glm/mat3x3.hpp>
#include <glm/trigonometric.hpp>

namespace tribeam {
namespace {

// Light falls off evenly between these angles, and so reaches a little round the far side.
constexpr double fully_lit_degrees = 25;
constexpr double unlit_degrees = 105;
constexpr double unlit_scenery_degrees = 155;

constexpr double lightness_unlit = 0.42;  // as a share of the colour's own
constexpr double highlight = 0.6;         // how far a fully lit colour goes towards white
constexpr double shadow_blue = 0.08;      // the CPC has no dark grey, and blue stands in best
constexpr double same_hue_distance = 0.035;
constexpr double black = 0.02;

}  // namespace

Oklab oklab_of(const glm::dvec3& linear_rgb) {
    constexpr glm::dmat3 to_cones{0.4122214708, 0.5363325363, 0.0514459929, 0.2119034982, 0.6806995451,
                                  0.1073969566, 0.0883024619, 0.2817188376, 0.6299787005};
    constexpr glm::dmat3 to_lab{0.2104542553, 0.7936177850, -0.0040720468, 1.9779984951, -2.4285922050,
                                0.4505937099, 0.0259040371, 0.7827717662,  -0.8086757660};
    const glm::dvec3 cones = linear_rgb * to_cones;
    return glm::dvec3{std::cbrt(cones.x), std::cbrt(cones.y), std::cbrt(cones.z)} * to_lab;
}

Lighting::Lighting(const std::vector<Mesh>& meshes, bool is_scenery)
    : unlit_degrees_{is_scenery ? unlit_scenery_degrees : unlit_degrees} {
    for (const Mesh& mesh : meshes) {
        for (const glm::dvec3& colour : mesh.colours) {
            brightest_gun_ = std::max({brightest_gun_, colour.r, colour.g, colour.b});
        }
    }
    const Oklab first = exposed({meshes.front().colours.front()});
    for (const Mesh& mesh : meshes) {
        for (std::size_t face = 0; face < mesh.colours.size(); ++face) {
            const bool glows = is_scenery && mesh.glow(face);
            const glm::dvec3 colour = glows ? *mesh.glow(face) : mesh.colours[face];
            const Oklab own = exposed({colour, 1, glows});
            has_one_hue_ = has_one_hue_ && std::hypot(own.y - first.y, own.z - first.z) < same_hue_distance;
            darkest_ = std::min(darkest_, lit({colour, -1, glows}).x);
            lightest_ = std::max(lightest_, lit({colour, 1, glows}).x);
        }
    }
}

glm::dvec3 Lighting::brightened(const Tone& tone) const {
    if (tone.glows) return tone.colour;
    return brightest_gun_ > black ? tone.colour / brightest_gun_ : glm::dvec3{1};
}

Oklab Lighting::exposed(const Tone& tone) const {
    return oklab_of(glm::convertSRGBToLinear(brightened(tone)));
}

double Lighting::light_on(const Tone& tone) const {
    const double degrees = glm::degrees(std::acos(std::clamp(tone.cosine, -1.0, 1.0)));
    return std::clamp((unlit_degrees_ - degrees) / (unlit_degrees_ - fully_lit_degrees), 0.0, 1.0);
}

Oklab Lighting::lit(const Tone& tone) const {
    Oklab shaded = exposed(tone);
    if (tone.glows) return shaded;
    const double light = light_on(tone);
    const double gloss = highlight * light * light * light * shaded.x;
    shaded *= glm::dvec3{glm::mix(lightness_unlit, 1.0, light), glm::dvec2{glm::mix(0.7, 1.0, light)}};
    shaded.z -= shadow_blue * (1 - light);
    return glm::mix(shaded, Oklab{1, 0, 0}, gloss);
}

}  // namespace tribeam
