#pragma once

#include "viewer/panels/breakpoint_panel.hpp"
#include "viewer/panels/code_panel.hpp"
#include "viewer/panels/memory_panel.hpp"
#include "viewer/panels/page_panel.hpp"
#include "viewer/panels/source_panel.hpp"
#include "viewer/panels/status_panel.hpp"

namespace tribeam {

// The three panes beside and under the picture. Each can show any panel, and their edges can be dragged.
class Panes {
public:
    explicit Panes(const Window& window) : window_{window} {}

    void draw(Controls& controls);

    // Brings the tab forward in that pane, unless another shows it already. Returns the one that has it.
    static Layout::Pane bring_forward(Layout& layout, const std::string& tab, Layout::Pane pane);

private:
    // Each pane has its own, so that two can look at different places.
    struct Panels {
        CodePanel code;
        SourcePanel source;
        MemoryPanel memory;
        BreakpointPanel breakpoints;
        PagePanel pages;
        std::string tab_shown;
    };

    void draw_tabs(Controls& controls, Layout::Pane pane);
    void show_code(Controls& controls, std::uint16_t address, Layout::Pane asking);
    void drag_edges(Layout& layout);

    const Window& window_;
    StatusPanel status_;
    std::array<Panels, 3> panels_;
    std::optional<Layout::Pane> dragged_;
};

}  // namespace tribeam
