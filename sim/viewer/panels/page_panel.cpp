#include "viewer/panels/page_panel.hpp"

#include "chips/pixels.hpp"
#include "viewer/widgets.hpp"

namespace tribeam {
namespace {

// As the CRTC's registers and the present mode and inks would show it.
HostImage page_image(Machine& machine, int page) {
    const auto [crtc, gate_array] = machine.video();
    const int columns = 2 * std::clamp<int>(crtc.r[1], 1, 64);
    const int row_lines = std::min(crtc.r[9] + 1, 8);
    HostImage image{{8 * columns, std::clamp(crtc.r[6] * row_lines, 1, Picture::height)}};
    const Bytes& ram = machine.memory().state().ram;
    auto out = image.pixels.begin();
    for (int y = 0; y < image.size.height; ++y) {
        for (int column = 0; column < columns; ++column) {
            const int byte =
                ram[page * block_size + y % row_lines * 2048 + (y / row_lines * columns + column) % 2048];
            for (int tick = 0; tick < 8; ++tick) {
                *out++ = host_colour(rgb_of(gate_array.inks[first_pen(
                    gate_array.mode, byte << tick / ticks_per_pixel[gate_array.mode])]));
            }
        }
    }
    return image;
}

}  // namespace

void PagePanel::draw(const Window& window, Machine& machine) {
    constexpr std::array names{"&0000", "&4000", "&8000", "&C000"};
    const float width = (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2;
    for (int side = 0; side < 2; ++side) {
        int& page = page_numbers_[side];
        const HostImage image = page_image(machine, page);
        ImGui::PushID(side);
        ImGui::BeginGroup();
        ImGui::SetNextItemWidth(width / 2);
        ImGui::Combo(machine.video().crtc.pins.ma >> 12 == page ? "on show###page" : "hidden###page", &page,
                     names.data(), names.size());
        ImGui::Image(pages_[side].load(window, image),
                     {width, width * 2 * image.size.height / image.size.width}, {0, 0}, {1, 1}, {1, 1, 1, 1},
                     {0.4F, 0.4F, 0.4F, 1});
        ImGui::EndGroup();
        ImGui::PopID();
        ImGui::SameLine();
    }
}

}  // namespace tribeam
