#pragma once

#include "scene/background/canvas.hpp"

namespace tribeam {

// With each gun weighted, so that distance is roughly what the eye sees.
glm::vec3 as_seen(const glm::vec3& colour);

// Up to that many inks, whose dithers come nearest to the picture.
Inks choose_inks(const Canvas& canvas, int most);

}  // namespace tribeam
