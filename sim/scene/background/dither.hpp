#pragma once

#include "scene/background/canvas.hpp"
#include "scene/background/read_background.hpp"

namespace tribeam {

// A colour that an ink has is plain, and any other is an ordered dither.
// Of inks chosen here, pen 0 gets the commonest round the edge, and the others go from dark to bright.
Background in_pens(const Canvas& canvas, const BackgroundRequest& request);

}  // namespace tribeam
