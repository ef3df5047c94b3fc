#include "viewer/prompt_box.hpp"

#include <fmt/core.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include <utility>

#include "viewer/widgets.hpp"

namespace tribeam {
namespace {

constexpr int prompt_letters = 44;

// A row for each level of green.
std::optional<int> pick_colour() {
    constexpr int colours_a_row = 9;
    std::optional<int> picked;
    for (int colour = 0; colour < colour_count; ++colour) {
        if (colour % colours_a_row != 0) ImGui::SameLine(0, 2);
        if (show_swatch(host_colour(rgb_of(hardware_colour_of(colour))), {32, 18})) picked = colour;
        if (ImGui::IsItemHovered()) ImGui::SetTooltip("%d, &%02X", colour, 0x40 + hardware_colour_of(colour));
    }
    return picked;
}

}  // namespace

void PromptBox::draw(Controls& controls) {
    constexpr const char* name = "prompt";
    if (controls.prompt && !std::exchange(is_open_, true)) {
        ImGui::OpenPopup(name);
        complaint_.clear();
    }
    if (ImGui::BeginPopup(name)) {
        try {
            const std::function<void()> act = controls.prompt ? draw_contents(*controls.prompt) : nullptr;
            if (act) act();
            if (act || ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Escape))) controls.prompt.reset();
        } catch (const InputError& error) {
            complaint_ = error.what();
        }
        if (!controls.prompt) ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
    } else {
        controls.prompt.reset();
    }
    is_open_ = controls.prompt.has_value();
}

std::function<void()> PromptBox::draw_contents(Prompt& prompt) const {
    std::function<void()> act;
    ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + prompt_letters * letter_width());
    show_coloured(prompt.title, highlight);
    if (prompt.take) {
        // The keys stay here, also after a refusal.
        if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) ImGui::SetKeyboardFocusHere();
        ImGui::SetNextItemWidth(prompt_letters * letter_width());
        if (ImGui::InputText("##value", &prompt.text,
                             ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll))
            act = [&prompt] { prompt.take(prompt.text); };
    }
    if (const std::optional<int> colour = prompt.offers_colours ? pick_colour() : std::nullopt)
        act = [&prompt, colour] { prompt.take(std::to_string(*colour)); };
    for (const Prompt::Choice& choice : prompt.choices) {
        if (ImGui::Selectable(choice.label.c_str(), false, ImGuiSelectableFlags_DontClosePopups))
            act = choice.act;
    }
    if (!complaint_.empty()) show_coloured(complaint_, alarm_colour);
    ImGui::PopTextWrapPos();
    return act;
}

}  // namespace tribeam
