#include "viewer/panels/code_panel.hpp"

#include <fmt/format.h>

#include <utility>

#include "debug/instruction_time.hpp"
#include "viewer/panels/code_rows.hpp"
#include "viewer/widgets.hpp"

namespace tribeam {
namespace {

// Kept in sight on both sides of PC.
constexpr int rows_of_context = 4;
constexpr int rows_a_notch = 3;

// Returns its length.
int draw_instruction(Controls& controls, std::uint16_t address) {
    const InstructionBytes bytes = instruction_bytes(controls.machine().memory(), address);
    const Instruction instruction = disassemble(bytes, address, controls.symbols());
    const bool is_in_hand = address == instruction_in_hand(controls.machine().cpu());
    begin_code_row(controls, address, address);
    add_text(
        fmt::format("{:04X}  {:<12}", address,
                    fmt::format("{:02X}", fmt::join(bytes.begin(), bytes.begin() + instruction.length, " "))),
        faint);
    add_text(fmt::format("{:>4}  ", describe(time_of_instruction(bytes, instruction.length))), plain);
    add_text(instruction.text, is_in_hand ? highlight : plain);
    return instruction.length;
}

}  // namespace

void CodePanel::draw(Controls& controls) {
    const std::uint16_t pc = instruction_in_hand(controls.machine().cpu());
    if (const std::optional<std::uint16_t> address = field_.draw(controls)) {
        show(controls, *address);
        // A running PC would take it away again.
        if (controls.speed != Speed::paused) follows_ = false;
    }
    ImGui::SameLine();
    if (ImGui::Checkbox("Follow PC", &follows_)) followed_.reset();
    if (std::exchange(followed_, pc) != pc && follows_) {
        const auto row = std::ranges::find(shown_, pc);
        if (shown_.end() - row <= std::min<std::ptrdiff_t>(rows_of_context, std::ssize(shown_) / 4))
            show(controls, pc);
    }
    ImGui::BeginChild(
        "rows", {0, -ImGui::GetTextLineHeightWithSpacing()}, false,
        ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoMove);
    if (ImGui::IsWindowHovered())
        scroll(controls, static_cast<int>(-rows_a_notch * ImGui::GetIO().MouseWheel));
    draw_rows(controls);
    ImGui::EndChild();
    draw_selection_sum(controls);
}

void CodePanel::show(Controls& controls, std::uint16_t address) {
    top_ = address;
    scroll(controls,
           -std::min<int>(rows_of_context, shown_.empty() ? rows_of_context : std::ssize(shown_) / 4));
}

void CodePanel::scroll(Controls& controls, int rows) {
    Memory& memory = controls.machine().memory();
    for (; rows > 0; --rows) top_ += disassemble(memory, top_, controls.symbols()).length;
    for (; rows < 0; ++rows) top_ = instruction_before(memory, top_, controls.symbols());
}

void CodePanel::draw_rows(Controls& controls) {
    const SymbolTable& symbols = controls.symbols();
    const std::uint16_t pc = instruction_in_hand(controls.machine().cpu());
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 1});
    show_coloured(fmt::format("{:<22}NOPs  in {}", "", place_name(top_, symbols)), faint);
    shown_.clear();
    for (std::uint16_t address = top_; ImGui::GetContentRegionAvail().y >= ImGui::GetTextLineHeight();) {
        if (const std::string label = symbols.name_at(address); !label.empty())
            show_coloured(label + ":", highlight);
        shown_.push_back(address);
        const int length = draw_instruction(controls, address);
        // Data can throw the reading out of step, but an instruction does start at PC.
        const std::uint16_t to_pc = pc - address;
        const int step = to_pc > 0 && to_pc < length ? to_pc : length;
        // Such as the operand of code that changes itself.
        for (int inside = 1; inside < step; ++inside) {
            const std::string label = symbols.name_at(address + inside);
            if (!label.empty()) add_text(fmt::format("  ; {} is at +{}", label, inside), faint);
        }
        address += step;
    }
    ImGui::PopStyleVar();
}

}  // namespace tribeam
