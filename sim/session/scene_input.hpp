#pragma once

#include "session/input.hpp"

namespace tribeam {

// Without a path, the built-in scene. Throws InputError.
Scene load_input_scene(const InputOptions& options);

Input play_scene(const Scene& scene, const PlayerOptions& options, CrtcType crtc);

}  // namespace tribeam
