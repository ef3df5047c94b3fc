#pragma once

#include <span>

#include "scene/compiler/shade.hpp"

namespace tribeam {

// Mode 0: each material gets a ramp of its own hue, and the free pens take the inks that the ramps need most.
Colouring colour_in_sixteen_inks(std::span<const Patch> patches, const Lighting& lighting,
                                 const GivenInks& given);

}  // namespace tribeam
