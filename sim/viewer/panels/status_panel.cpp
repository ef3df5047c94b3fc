#include "viewer/panels/status_panel.hpp"

#include <fmt/core.h>

#include <utility>

#include "viewer/actions.hpp"
#include "viewer/prompts.hpp"
#include "viewer/widgets.hpp"

namespace tribeam {
namespace {

void draw_buttons(Controls& controls) {
    bool is_first = true;
    for (const Action& action : actions()) {
        if (*action.button == 0) continue;
        if (!std::exchange(is_first, false))
            flow(ImGui::CalcTextSize(action.button).x + 2 * ImGui::GetStyle().FramePadding.x);
        if (ImGui::Button(action.button)) controls.attempt([&] { action.perform(controls); });
        if (ImGui::IsItemHovered()) ImGui::SetTooltip("%s (%s)", action.name, key_name(action).c_str());
    }
}

// A click turns one over.
void draw_flags(Controls& controls) {
    constexpr std::string_view letters = "SZYHXPNC";
    for (int n = 0; n < 8; ++n) {
        const int bit = 0x80 >> n;
        const bool is_set = (controls.machine().cpu().f & bit) != 0;
        ImGui::SameLine(0, letter_width());
        if (!show_value({static_cast<char>(is_set ? letters[n] : std::tolower(letters[n]))},
                        is_set ? plain : faint))
            continue;
        controls.attempt([&] { controls.debugger().edit([&](MachineState& state) { state.cpu.f ^= bit; }); });
    }
}

void draw_banks(Machine& machine) {
    const Memory& memory = machine.memory();
    show_coloured(fmt::format("&{:02X}", 0xc0 | memory.state().configuration), plain);
    for (int slot = 0; slot < 4; ++slot) {
        add_text(fmt::format("  {:04X} ", slot * block_size), faint);
        if (memory.rom_enabled_in(slot))
            add_text(slot == 0 ? "ROM/" : fmt::format("ROM {}/", memory.state().upper_rom), highlight);
        add_text(fmt::format("RAM {}", memory.block_in(slot)),
                 memory.block_in(slot) == slot ? plain : highlight);
    }
}

}  // namespace

void StatusPanel::draw(Controls& controls) {
    draw_buttons(controls);
    const Sight now{controls.machine().cpu_time(), controls.machine().cpu()};
    if (controls.speed == Speed::paused && now.time != latest_.time) before_ = std::exchange(latest_, now);
    draw_registers(controls);
    draw_time(controls);
    draw_banks(controls.machine());
}

void StatusPanel::draw_registers(Controls& controls) const {
    constexpr int registers_a_row = 4;
    constexpr int rows = 3;
    const Z80State cpu = controls.machine().cpu();
    const auto draw_register = [&](const Z80Register& which) {
        const bool is_pair = which.highest == 0xffff;
        const bool has_changed = controls.speed == Speed::paused && which.get(cpu) != which.get(before_.cpu);
        show_coloured(fmt::format("{:<{}} ", which.name, is_pair ? 3 : 1), faint);
        ImGui::SameLine(0, 0);
        const int digits = is_pair ? 4 : which.highest == 0xff ? 2 : 1;
        if (show_value(fmt::format("{:0{}X}", which.get(cpu), digits), has_changed ? highlight : plain))
            controls.prompt = register_prompt(controls, which);
        add_text("  ", plain);
    };
    const auto draw_row = [&](int row) {
        for (int n = 0; n < registers_a_row; ++n) {
            if (n > 0 || row == rows) ImGui::SameLine(0, 0);
            draw_register(z80_registers()[row * registers_a_row + n]);
        }
    };
    draw_row(0);
    add_text("F", faint);
    draw_flags(controls);
    draw_row(1);
    draw_row(3);
    draw_row(2);
    if (cpu.halted) add_text("halted", highlight);
}

void StatusPanel::draw_time(Controls& controls) const {
    const Machine& machine = controls.machine();
    const CrtcState crtc = machine.video().crtc;
    show_text(
        fmt::format("{:<32}C0 {:<3} C4 {:<3} C9 {}", describe(machine.beam()), crtc.c0, crtc.c4, crtc.c9));
    const Microseconds count = machine.cpu_time() - controls.counter_zero;
    if (ImGui::SmallButton("Zero")) controls.counter_zero = machine.cpu_time();
    add_text(fmt::format(" {} us", count.count()), plain);
    add_text(fmt::format(" = {} lines {:+}", count / line_time, (count % line_time).count()), faint);
    if (controls.speed == Speed::paused)
        add_text(fmt::format("   last move {} us", (latest_.time - before_.time).count()), faint);
}

}  // namespace tribeam
