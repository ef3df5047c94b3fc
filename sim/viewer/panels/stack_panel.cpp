#include "viewer/panels/stack_panel.hpp"

#include <fmt/core.h>

#include "debug/disassembler.hpp"
#include "viewer/prompts.hpp"
#include "viewer/widgets.hpp"

namespace tribeam {
namespace {

std::optional<std::uint16_t> draw_calls(Controls& controls) {
    std::optional<std::uint16_t> clicked;
    const auto draw_place = [&](const char* how, std::uint16_t address) {
        show_coloured(fmt::format("{:<13}", how), faint);
        ImGui::SameLine(0, 0);
        if (show_value(place_name(address, controls.symbols()))) clicked = address;
    };
    draw_place("now at", instruction_in_hand(controls.machine().cpu()));
    const std::vector<OpenCall>& calls = controls.debugger().trail().state().calls;
    for (auto call = calls.rbegin(); call != calls.rend(); ++call) {
        draw_place(call->is_interrupt ? "interrupted" : "called from", call->from);
        add_text(fmt::format(", {} us ago", (controls.machine().cpu_time() - call->time).count()), faint);
    }
    return clicked;
}

void draw_words(Controls& controls) {
    constexpr int words = 32;
    Memory& memory = controls.machine().memory();
    const std::vector<OpenCall>& calls = controls.debugger().trail().state().calls;
    for (int n = 0; n < words; ++n) {
        const std::uint16_t address = controls.machine().cpu().sp + 2 * n;
        const std::uint16_t word = z80::word(memory.peek(address + 1), memory.peek(address));
        show_coloured(fmt::format("SP+{:<2} {:04X}  ", 2 * n, address), faint);
        ImGui::SameLine(0, 0);
        if (show_value(fmt::format("{:04X}", word))) controls.prompt = byte_prompt(controls, {}, address);
        const bool is_return = std::ranges::any_of(calls, [&](const OpenCall& call) {
            return call.sp == static_cast<std::uint16_t>(address + 2) && call.return_address == word;
        });
        if (is_return) add_text(" return", highlight);
    }
}

}  // namespace

std::optional<std::uint16_t> draw_stack(Controls& controls) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ImGui::GetStyle().ItemSpacing.x, 1});
    ImGui::BeginChild("words", {26 * letter_width(), 0});
    draw_words(controls);
    ImGui::EndChild();
    ImGui::SameLine();
    ImGui::BeginChild("calls");
    const std::optional<std::uint16_t> clicked = draw_calls(controls);
    ImGui::EndChild();
    ImGui::PopStyleVar();
    return clicked;
}

}  // namespace tribeam
