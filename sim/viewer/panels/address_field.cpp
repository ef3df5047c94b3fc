#include "viewer/panels/address_field.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

#include "base/letter_case.hpp"
#include "debug/edits.hpp"
#include "viewer/widgets.hpp"

namespace tribeam {

std::optional<std::uint16_t> AddressField::draw(Controls& controls) {
    ImGui::SetNextItemWidth(30 * letter_width());
    if (!ImGui::InputTextWithHint("##address", "address, symbol or register", &text_,
                                  ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll) ||
        text_.empty())
        return std::nullopt;
    for (const Z80Register& which : z80_registers()) {
        if (which.highest == 0xffff && in_lower_case(which.name) == in_lower_case(text_))
            return which.get(controls.machine().cpu());
    }
    std::optional<std::uint16_t> address;
    controls.attempt([&] { address = parse_hex_value("address", text_, 0xffff, controls.symbols()); });
    return address;
}

}  // namespace tribeam
