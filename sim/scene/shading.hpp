#pragma once

#include <array>
#include <cstdint>
#include <glm/vec3.hpp>

namespace tribeam {

struct Shade {
    std::uint8_t pen = 0;
    std::uint8_t pen2 = 0;
};

// One of five shades for a unit normal in view space: pens 1 to 3 and the two dithers between them.
// Pen 0 is kept for the background, so that the outline never fades into it.
Shade shade_of(const glm::dvec3& normal);

// Black, then a dark, a middle and a light ink of about the colour's hue. The CPC has only one grey, so
// colours without a hue get blues.
std::array<std::uint8_t, 4> inks_for(const glm::dvec3& colour);

}  // namespace tribeam
