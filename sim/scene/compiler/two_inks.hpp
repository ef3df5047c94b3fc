#pragma once

#include <span>

#include "scene/compiler/shade.hpp"

namespace tribeam {

// Mode 2: three tones, by lightness alone. A free pen takes a bright ink of the model's mean hue.
Colouring colour_in_two_inks(std::span<const Patch> patches, const Lighting& lighting,
                             const GivenInks& given);

}  // namespace tribeam
