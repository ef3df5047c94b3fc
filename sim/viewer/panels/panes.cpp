#include "viewer/panels/panes.hpp"

#include "viewer/panels/device_panels.hpp"
#include "viewer/panels/picture_panel.hpp"
#include "viewer/panels/stack_panel.hpp"
#include "viewer/panels/video_panel.hpp"
#include "viewer/widgets.hpp"

namespace tribeam {
namespace {

constexpr std::array all_panes{Layout::upper, Layout::lower, Layout::under};

// The side's edge is the upper pane's to drag. The others have their tops.
Box edge_of(const Areas& areas, Layout::Pane pane, Size window) {
    constexpr int thickness = 6;
    const Box& box = areas.panes[pane];
    if (pane == Layout::upper) return {box.x, 0, {thickness, window.height}};
    return {box.x, box.y, {box.size.width, thickness}};
}

}  // namespace

void Panes::draw(Controls& controls) {
    drag_edges(controls.layout);
    const Areas areas{controls.layout, window_.size()};
    for (const Layout::Pane pane : all_panes) {
        const Box& box = areas.panes[pane];
        ImGui::SetNextWindowPos(ImVec2(box.x, box.y));
        ImGui::SetNextWindowSize(ImVec2(box.size.width, box.size.height));
        ImGui::Begin(std::array{"upper", "lower", "under"}[pane], nullptr,
                     ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                         ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoBringToFrontOnFocus);
        if (pane == Layout::upper) status_.draw(controls);
        draw_tabs(controls, pane);
        ImGui::End();
    }
}

Layout::Pane Panes::bring_forward(Layout& layout, const std::string& tab, Layout::Pane pane) {
    for (const Layout::Pane other : all_panes) {
        if (layout.tabs[other] == tab) return other;
    }
    layout.tabs[pane] = tab;
    return pane;
}

void Panes::draw_tabs(Controls& controls, Layout::Pane pane) {
    if (!ImGui::BeginTabBar("tabs")) return;
    Panels& panels = panels_[pane];
    std::string& chosen = controls.layout.tabs[pane];
    // ImGui turns to a tab one picture after it is asked to.
    const std::string asked = chosen != panels.tab_shown ? chosen : "";
    bool is_known = false;
    const auto tab = [&](const char* name, const auto& draw_contents) {
        is_known = is_known || chosen == name;
        const auto draw_and_note = [&] {
            panels.tab_shown = name;
            if (asked.empty()) chosen = name;
            draw_contents();
        };
        show_tab(name, draw_and_note, asked == name ? ImGuiTabItemFlags_SetSelected : 0);
    };
    tab("Code", [&] { panels.code.draw(controls); });
    tab("Source", [&] { panels.source.draw(controls); });
    tab("Memory", [&] { panels.memory.draw(controls); });
    tab("Stack", [&] {
        if (const std::optional<std::uint16_t> place = draw_stack(controls))
            show_code(controls, *place, pane);
    });
    tab("Video", [&] { draw_video(controls); });
    tab("Breakpoints", [&] { panels.breakpoints.draw(controls); });
    tab("Picture", [&] { draw_picture_panel(controls); });
    tab("Pages", [&] { panels.pages.draw(window_, controls.machine()); });
    tab("Devices", [&] { draw_device_panels(controls); });
    ImGui::EndTabBar();
    if (!is_known) chosen = panels.tab_shown;
}

void Panes::show_code(Controls& controls, std::uint16_t address, Layout::Pane asking) {
    const Layout::Pane pane =
        bring_forward(controls.layout, "Code", asking == Layout::upper ? Layout::lower : Layout::upper);
    panels_[pane].code.show(controls, address);
    controls.selection = {address, address};
}

void Panes::drag_edges(Layout& layout) {
    const Size window = window_.size();
    const Areas areas{layout, window};
    const int x = static_cast<int>(std::max(ImGui::GetMousePos().x, -1.0F));
    const int y = static_cast<int>(std::max(ImGui::GetMousePos().y, -1.0F));
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) dragged_.reset();
    for (const Layout::Pane pane : all_panes) {
        const Box edge = edge_of(areas, pane, window);
        const bool is_pointed_at =
            !dragged_ && edge.holds(x, y) && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
        if (is_pointed_at && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) dragged_ = pane;
        if (!is_pointed_at && dragged_ != pane) continue;
        ImGui::GetForegroundDrawList()->AddRectFilled(
            ImVec2(edge.x, edge.y), ImVec2(edge.x + edge.size.width, edge.y + edge.size.height),
            ImGui::GetColorU32(ImGuiCol_SeparatorHovered));
    }
    if (!ImGui::IsMouseDragging(ImGuiMouseButton_Left)) return;
    if (dragged_ == Layout::upper) layout.side_width = std::max(window.width - x, 1);
    if (dragged_ == Layout::lower) layout.lower_height = std::max(window.height - y, 1);
    if (dragged_ == Layout::under) layout.under_height = std::max(window.height - y, 1);
}

}  // namespace tribeam
