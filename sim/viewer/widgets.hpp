#pragma once

#include <imgui.h>

#include <string>

#include "viewer/geometry.hpp"

namespace tribeam {

inline const ImVec4 highlight{1, 0.85F, 0.3F, 1};
inline const ImVec4 alarm_colour{1, 0.35F, 0.35F, 1};
inline const ImVec4 faint{0.6F, 0.6F, 0.65F, 1};
inline const ImVec4 plain{1, 1, 1, 1};

// Whatever these are given stays text.
inline void show_text(const std::string& text) {
    ImGui::TextUnformatted(text.c_str());
}
inline void show_coloured(const std::string& text, const ImVec4& colour) {
    ImGui::TextColored(colour, "%s", text.c_str());
}
inline void show_wrapped(const std::string& text, const ImVec4& colour) {
    ImGui::PushTextWrapPos();
    show_coloured(text, colour);
    ImGui::PopTextWrapPos();
}
// Straight after the last text.
inline void add_text(const std::string& text, const ImVec4& colour) {
    ImGui::SameLine(0, 0);
    show_coloured(text, colour);
}

// The font gives every letter the same.
inline float letter_width() {
    return ImGui::CalcTextSize("0").x;
}

// Beside the last item if something that wide fits there, and otherwise below it.
inline void flow(float width) {
    ImGui::SameLine();
    if (ImGui::GetContentRegionAvail().x < width) ImGui::NewLine();
}

// With either button, which is what opens a prompt.
inline bool is_item_picked() {
    return ImGui::IsItemClicked(ImGuiMouseButton_Left) || ImGui::IsItemClicked(ImGuiMouseButton_Right);
}

inline void shade(ImVec2 from, ImVec2 to, ImGuiCol colour) {
    ImGui::GetWindowDrawList()->AddRectFilled(from, to, ImGui::GetColorU32(colour));
}

// Text that lights up under the pointer. True when it is picked.
inline bool show_value(const std::string& text, const ImVec4& colour = plain) {
    show_coloured(text, colour);
    if (ImGui::IsItemHovered())
        shade(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), ImGuiCol_FrameBgHovered);
    return is_item_picked();
}

// True when it is picked.
inline bool show_swatch(HostColour colour, ImVec2 size = {13, 13}) {
    ImGui::Dummy(size);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                       IM_COL32(colour >> 16, colour >> 8 & 0xff, colour & 0xff, 0xff));
    list.AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                 ImGui::GetColorU32(ImGui::IsItemHovered() ? ImGuiCol_Text : ImGuiCol_Border));
    return is_item_picked();
}

void show_tab(const char* name, const auto& draw_contents, ImGuiTabItemFlags flags = 0) {
    if (!ImGui::BeginTabItem(name, nullptr, flags)) return;
    ImGui::BeginChild(name);
    draw_contents();
    ImGui::EndChild();
    ImGui::EndTabItem();
}

}  // namespace tribeam
