#include "chips/byte_colours.hpp"

#include <cstring>

#include "chips/pixels.hpp"

namespace tribeam {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr auto rgb_of_colour = [] {
    std::array<Rgb, 32> table{};
    for (std::size_t colour = 0; colour < table.size(); ++colour) table[colour] = rgb_of(colour);
    return table;
}();

}  // namespace

// A quad's number is its pixels' pens side by side.
constexpr ByteColours::Layout ByteColours::layout_of(int mode) {
    constexpr int border = 16;
    const int width = ticks_per_pixel[mode];
    Layout layout{};
    layout.pen_of_tick.fill(border);
    layout.quads_of_byte[border_byte] = {border, border};
    for (int byte = 0; byte < border_byte; ++byte) {
        for (int half = 0; half < 2; ++half) {
            const auto pen_at = [&](int tick) { return first_pen(mode, byte << (4 * half + tick) / width); };
            int quad = 0;
            for (int tick = 0; tick < 4; tick += width) quad |= pen_at(tick) << tick;
            layout.quads_of_byte[byte][half] = quad;
            for (int tick = 0; tick < 4; ++tick) layout.pen_of_tick[4 * quad + tick] = pen_at(tick);
        }
    }
    return layout;
}

ByteColours::ByteColours(int mode, const Inks& inks) {
    static constexpr std::array layouts{layout_of(0), layout_of(1), layout_of(2), layout_of(3)};
    layout_ = &layouts[mode];
    for (std::size_t pen = 0; pen < inks.size(); ++pen) set_ink(pen, inks[pen]);
}

void ByteColours::set_ink(int pen, std::uint8_t hardware_colour) {
    const PixelVector rgb = PixelVector{} + rgb_of_colour[hardware_colour];
    const PixelVector wanted = PixelVector{} + static_cast<std::uint8_t>(pen);
    for (std::size_t quad = 0; quad < quads_.size(); quad += 4) {
        PixelVector pens;
        PixelVector colours;
        std::memcpy(&pens, &layout_->pen_of_tick[4 * quad], sizeof pens);
        std::memcpy(&colours, &quads_[quad], sizeof colours);
        colours = pens == wanted ? rgb : colours;
        std::memcpy(&quads_[quad], &colours, sizeof colours);
    }
}

}  // namespace tribeam
