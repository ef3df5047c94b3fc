#pragma once

#include <glm/vec3.hpp>
#include <vector>

#include "media/png.hpp"
#include "scene/shapes/scene.hpp"

namespace tribeam {

// A picture with a colour for each of a screen's pixels.
struct Canvas {
    std::vector<glm::vec3> pixels{};  // row by row; red, green and blue from 0 to 255
    Inks own_inks{};                  // if it was drawn in the CPC's colours alone
};

RgbBytes rgb_of_ink(std::uint8_t ink);
glm::vec3 colour_of_ink(std::uint8_t ink);

// An image of the screen's size is taken pixel for pixel. Any other has square pixels, and covers the screen.
Canvas canvas_of(RgbImage image, const Screen& screen);

}  // namespace tribeam
