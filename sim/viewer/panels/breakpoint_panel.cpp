#include "viewer/panels/breakpoint_panel.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

#include "base/text.hpp"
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
            ImGui::SetKeyboardFocusHere(-1);
        }
    }
    if (!complaint_.empty()) show_wrapped(complaint_, alarm_colour);
    int row = 0;
    std::erase_if(controls.debugger().breakpoints(), [&](Condition& breakpoint) {
        ImGui::PushID(row++);
        const bool removed = ImGui::Button("remove");
        ImGui::SameLine();
        ImGui::Checkbox("##on", &breakpoint.is_enabled);
        ImGui::PopID();
        add_text(" " + breakpoint.text, breakpoint.is_enabled ? plain : faint);
        add_text("   " + counted(breakpoint.hits, "hit"), faint);
        return removed;
    });
    show_wrapped(std::string{condition_forms}, faint);
}

}  // namespace tribeam
