#pragma once

// What the three modes' ways of colouring have in common.

#include <cstdint>
#include <functional>
#include <span>
#include <utility>

#include "scene/compiler/lighting.hpp"
#include "scene/shapes/scene.hpp"

namespace tribeam {

// What two inks look like when dithered; an ink with itself is that ink.
const Oklab& blend_of(std::uint8_t first, std::uint8_t second);

inline const Oklab& colour_of(std::uint8_t ink) {
    return blend_of(ink, ink);
}

// The square of a distance, in which hue counts for more than lightness.
double difference(const Oklab& first, const Oklab& second);

// The inks that are settled before the model is seen.
struct GivenInks {
    Inks inks{0};  // from pen 0 on; the mode's other pens are free
    // Otherwise it is kept for the background, so that an outline never fades into it.
    bool shares_pen_0 = false;
};

// A tone, and how much of one frame it covers.
struct Patch {
    Tone tone;
    double area = 0;
};

// The least and the most of a measure, less its extremes, so that a few specks cannot flatten the rest.
std::pair<double, double> usual_range(std::span<const Patch> patches,
                                      const std::function<double(const Tone&)>& measure);

struct Pens {
    std::uint8_t pen = 0;
    std::uint8_t pen2 = 0;
};

struct Colouring {
    Inks inks;
    std::function<Pens(const Tone&)> pens_for;  // for a tone of one of the patches
};

}  // namespace tribeam
