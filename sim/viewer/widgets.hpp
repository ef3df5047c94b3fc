#pragma once

#include <imgui.h>

#include <string>

namespace tribeam {

inline const ImVec4 highlight{1, 0.85F, 0.3F, 1};

// Whatever these are given stays text.
inline void show_text(const std::string& text) {
    ImGui::TextUnformatted(text.c_str());
}
inline void show_coloured(const std::string& text, const ImVec4& colour) {
    ImGui::TextColored(colour, "%s", text.c_str());
}

void show_tab(const char* name, const auto& draw_contents) {
    if (!ImGui::BeginTabItem(name)) return;
    ImGui::BeginChild(name);
    draw_contents();
    ImGui::EndChild();
    ImGui::EndTabItem();
}

}  // namespace tribeam
