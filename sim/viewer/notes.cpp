#include "viewer/notes.hpp"

#include <SDL.h>
#include <fmt/core.h>

#include "viewer/actions.hpp"
#include "viewer/panels/picture_panel.hpp"
#include "viewer/widgets.hpp"

namespace tribeam {
namespace {

constexpr float note_margin = 8;

void begin_note(const char* name, ImVec2 place, ImVec2 pivot, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos(place, ImGuiCond_Always, pivot);
    ImGui::Begin(
        name, nullptr,
        flags | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize);
}

void show_note(const char* name, ImVec2 place, ImVec2 pivot, const std::string& text, float width = -1) {
    begin_note(name, place, pivot, ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PushTextWrapPos(width);
    show_text(text);
    ImGui::PopTextWrapPos();
    ImGui::End();
}

ImVec2 middle_of(const Box& box) {
    return ImVec2(box.x + box.size.width / 2.0F, box.y + box.size.height / 2.0F);
}

}  // namespace

void show_story(Controls& controls) {
    begin_note("pixel", {note_margin, note_margin}, {0, 0}, ImGuiWindowFlags_NoFocusOnAppearing);
    draw_enquiry(controls);
    if (ImGui::SmallButton("Close")) controls.enquiry.reset();
    ImGui::End();
}

void show_message(const std::string& text, Size area) {
    show_note("message", {note_margin, area.height - note_margin}, {0, 1}, text,
              area.width - 3 * note_margin);
}

void show_help(const Box& picture) {
    std::string help;
    for (const Action& action : actions()) help += fmt::format("{:<16}{}\n", key_name(action), action.name);
    help +=
        "\nClick on the picture to see why it looks so.\nRight-click on it to run to that place.\n"
        "Drop a file here to run it.\nEvery other key is the CPC's.";
    show_note("help", middle_of(picture), {0.5F, 0.5F}, help);
}

std::optional<std::int32_t> show_question(const Question& question, const Box& picture) {
    std::optional<std::int32_t> clicked;
    const auto offer = [&](std::int32_t key, const std::string& label) {
        if (ImGui::Selectable(fmt::format("{:<8}{}", SDL_GetKeyName(key), label).c_str())) clicked = key;
    };
    begin_note("question", middle_of(picture), {0.5F, 0.5F}, 0);
    show_coloured(question.text, highlight);
    ImGui::Separator();
    for (const Question::Answer& answer : question.answers) offer(answer.key, answer.label);
    offer(SDLK_ESCAPE, "Cancel");
    ImGui::End();
    return clicked;
}

}  // namespace tribeam
