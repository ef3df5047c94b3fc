#pragma once

#include "session/scene_input.hpp"

namespace tribeam {

// The film that INPUT names, with each part fitted to its share of the room. Throws InputError, which names
// the part.
Show load_film(const InputOptions& options);

}  // namespace tribeam
