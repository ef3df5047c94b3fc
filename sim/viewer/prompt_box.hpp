#pragma once

#include "viewer/controls.hpp"

namespace tribeam {

// Draws the prompt, if there is one. Escape or a click elsewhere shuts it.
class PromptBox {
public:
    void draw(Controls& controls);

private:
    // What the user has asked for, if anything.
    [[nodiscard]] std::function<void()> draw_contents(Prompt& prompt) const;

    bool is_open_ = false;
    std::string complaint_;
};

}  // namespace tribeam
