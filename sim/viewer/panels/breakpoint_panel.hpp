#pragma once

#include "viewer/controls.hpp"

namespace tribeam {

// The list of breakpoints, and a field for a new one.
class BreakpointPanel {
public:
    void draw(Controls& controls);

private:
    std::string text_;
    std::string complaint_;
};

}  // namespace tribeam
