#pragma once

#include "media/screen.hpp"
#include "scene/background/read_background.hpp"

namespace tribeam {

// The dump's own bytes, unless its palette or its rows show that it was made for another screen.
Background background_of_dump(const std::string& name, const ScreenFile& dump,
                              const BackgroundRequest& request, const Warn& warn);

}  // namespace tribeam
