#pragma once

#include <span>

#include "scene/compiler/shade.hpp"

namespace tribeam {

// Mode 1: pens 1 to 3, each alone and each pair dithered. Every choice of inks for the free pens is tried.
// A model of one hue uses the inks as a ramp from dark to light, whatever their colours.
Colouring colour_in_three_inks(std::span<const Patch> patches, const Lighting& lighting,
                               const GivenInks& given);

}  // namespace tribeam
