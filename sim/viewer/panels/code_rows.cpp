#include "viewer/panels/code_rows.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "debug/instruction_time.hpp"
#include "viewer/breakpoints.hpp"
#include "viewer/prompts.hpp"
#include "viewer/widgets.hpp"

namespace tribeam {
namespace {

constexpr int margin_letters = 3;

void follow_pointer(Controls& controls, std::uint16_t first, std::uint16_t last) {
    const ImGuiIO& io = ImGui::GetIO();
    const float left = ImGui::GetItemRectMin().x;
    const bool began_in_margin =
        io.MouseClickedPos[ImGuiMouseButton_Left].x < left + margin_letters * letter_width();
    std::optional<Selection>& selection = controls.selection;
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) controls.prompt = instruction_prompt(controls, first);
    if (ImGui::IsItemClicked() && began_in_margin) {
        toggle_breakpoint(controls.debugger(), first);
    } else if (ImGui::IsItemClicked() && !(io.KeyShift && selection)) {
        selection = {last, first};
    } else if (ImGui::IsItemHovered() && ImGui::IsWindowFocused() && !began_in_margin && selection &&
               (ImGui::IsItemClicked() || ImGui::IsMouseDragging(ImGuiMouseButton_Left))) {
        selection->cursor = first > selection->anchor ? last : first;
    }
}

}  // namespace

void begin_code_row(Controls& controls, std::uint16_t first, std::uint16_t last) {
    const ImVec2 start = ImGui::GetCursorScreenPos();
    const ImVec2 size{ImGui::GetContentRegionAvail().x, ImGui::GetTextLineHeight()};
    ImGui::Dummy(size);
    follow_pointer(controls, first, last);
    if (controls.selection && (controls.selection->holds(first) || controls.selection->holds(last)))
        shade(start, ImGui::GetItemRectMax(), ImGuiCol_Header);
    if (has_breakpoint(controls.debugger(), first)) {
        ImGui::GetWindowDrawList()->AddCircleFilled({start.x + size.y / 2, start.y + size.y / 2}, size.y / 3,
                                                    ImGui::GetColorU32(alarm_colour));
    }
    ImGui::SetCursorScreenPos(start);
    const bool is_in_hand = Selection{first, last}.holds(instruction_in_hand(controls.machine().cpu()));
    show_coloured(fmt::format("{:>{}} ", is_in_hand ? ">" : "", margin_letters), highlight);
}

void draw_selection_sum(Controls& controls) {
    if (!controls.selection)
        return show_coloured("Drag to add up NOPs. The margin sets a breakpoint. Right-click for more.",
                             faint);
    const Selection& selection = *controls.selection;
    const CodeTime sum =
        time_of_code(controls.machine().memory(), selection.first(), selection.last(), controls.symbols());
    show_coloured(sum.time.taken == sum.time.not_taken
                      ? counted(sum.time.taken.count(), "NOP")
                      : fmt::format("{} NOPs if the last is taken, {} if not", sum.time.taken.count(),
                                    sum.time.not_taken.count()),
                  highlight);
    add_text(fmt::format("; {}, {}", counted(sum.instructions, "instruction"), counted(sum.bytes, "byte")),
             faint);
}

}  // namespace tribeam
