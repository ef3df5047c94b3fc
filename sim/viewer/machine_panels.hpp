#pragma once

#include "viewer/controls.hpp"
#include "viewer/window.hpp"

namespace tribeam {

// The ImGui tabs that show the machine and set its breakpoints.
class MachinePanels {
public:
    explicit MachinePanels(const Window& window) : window_{window} {}

    void draw(Controls& controls);

private:
    using Text = std::array<char, 80>;

    void draw_code(Debugger& debugger);
    void draw_memory(Debugger& debugger);
    void draw_pages(Machine& machine);
    void draw_breakpoints(Debugger& debugger);

    const Window& window_;
    Text code_address_{};
    Text memory_address_{};
    Text new_breakpoint_{};
    std::string complaint_;
    std::uint16_t listing_start_ = 0;
    std::array<Texture, 2> pages_;
    std::array<int, 2> page_numbers_{2, 3};
};

}  // namespace tribeam
