#include "viewer/panels/memory_panel.hpp"

#include <fmt/core.h>

#include "viewer/prompts.hpp"
#include "viewer/widgets.hpp"

namespace tribeam {
namespace {

constexpr int address_letters = 6;

}  // namespace

void MemoryPanel::draw(Controls& controls) {
    const std::optional<std::uint16_t> wanted = field_.draw(controls);
    ImGui::SameLine();
    const MemoryView view = choose_view(controls.machine().memory());

    ImGui::BeginChild("bytes");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 1});
    // A byte takes two digits, a space and a letter.
    const int row_bytes =
        ImGui::GetContentRegionAvail().x > (address_letters + 16 * 4) * letter_width() ? 16 : 8;
    const float row_height = ImGui::GetTextLineHeightWithSpacing();
    if (wanted) {
        marked_ = wanted;
        const int row = *wanted / row_bytes;
        ImGui::SetScrollY(row * row_height);
    }
    ImGuiListClipper clipper;
    clipper.Begin(0x10000 / row_bytes, row_height);
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row)
            draw_row(controls, view, row * row_bytes, row_bytes);
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

MemoryView MemoryPanel::choose_view(const Memory& memory) {
    const std::vector<MemoryView> views = MemoryView::all_of(memory);
    if (view_ >= views.size()) view_ = 0;
    ImGui::SetNextItemWidth(24 * letter_width());
    if (ImGui::BeginCombo("##bank", views[view_].name().c_str())) {
        for (std::size_t n = 0; n < views.size(); ++n) {
            if (ImGui::Selectable(views[n].name().c_str(), n == view_)) view_ = n;
        }
        ImGui::EndCombo();
    }
    return views[view_];
}

void MemoryPanel::draw_row(Controls& controls, const MemoryView& view, std::uint16_t start, int bytes) const {
    show_coloured(fmt::format("{:04X} ", start), faint);
    std::string letters;
    for (int n = 0; n < bytes; ++n) {
        const std::uint16_t address = start + n;
        const std::uint8_t byte = view.peek(controls.machine().memory(), address);
        ImGui::SameLine(0, letter_width() + (n > 0 && n % 4 == 0 ? 3 : 0));
        if (show_value(fmt::format("{:02X}", byte), address == marked_ ? highlight : plain))
            controls.prompt = byte_prompt(controls, view, address);
        letters += byte >= ' ' && byte <= '~' ? static_cast<char>(byte) : '.';
    }
    add_text(" " + letters, faint);
}

}  // namespace tribeam
