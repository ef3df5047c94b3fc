#include "viewer/panels/breakpoint_panel.hpp"

#include <fmt/core.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include "viewer/breakpoints.hpp"
#include "viewer/widgets.hpp"

namespace tribeam {

void BreakpointPanel::draw(Controls& controls) {
    ImGui::SetNextItemWidth(-1);
    if (ImGui::InputTextWithHint("##new", "a new breakpoint, such as: &8003 if b == 5", &text_,
                                 ImGuiInputTextFlags_EnterReturnsTrue) &&
        !text_.empty()) {
        try {
            complaint_.clear();
            add_breakpoint(controls.debugger(), text_);
            text_.clear();
        } catch (const InputError& error) {
            complaint_ = error.what();
        }
    }
    if (!complaint_.empty()) show_wrapped(complaint_, alarm_colour);
    int row = 0;
    std::erase_if(controls.debugger().breakpoints(), [&](const Condition& breakpoint) {
        const bool removed = ImGui::SmallButton(fmt::format("remove##{}", row++).c_str());
        add_text(" " + breakpoint.text, plain);
        return removed;
    });
    show_wrapped(std::string{condition_forms}, faint);
}

}  // namespace tribeam
