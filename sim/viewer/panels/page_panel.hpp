#pragma once

#include "viewer/controls.hpp"
#include "viewer/window.hpp"

namespace tribeam {

// Two pages of the base RAM as pictures, whether or not they are on show.
class PagePanel {
public:
    void draw(const Window& window, Machine& machine);

private:
    std::array<Texture, 2> pages_;
    std::array<int, 2> page_numbers_{2, 3};
};

}  // namespace tribeam
