#pragma once

#include <array>
#include <cstdint>

#include "chips/video_signal.hpp"

namespace tribeam {

// A microsecond's pixels, in one of the host's registers.
using PixelVector [[gnu::vector_size(ticks_per_character)]] = Rgb;

// What each byte of screen memory looks like, in one mode and one set of inks.
//
// In every mode, four bits of a byte decide four of its ticks. So there are only sixteen such **quads**, and
// a seventeenth for the border. That is few enough to repaint whenever an ink changes.
class ByteColours {
public:
    using Inks = std::array<std::uint8_t, 17>;

    ByteColours(int mode, const Inks& inks);

    void set_ink(int pen, std::uint8_t hardware_colour);

    // Its eight ticks, the first in the lowest bits.
    [[nodiscard]] std::uint64_t of(std::uint8_t byte, bool is_displayed) const {
        const auto [first, second] = layout_->quads_of_byte[is_displayed ? byte : border_byte];
        return quads_[first] | std::uint64_t{quads_[second]} << 32;
    }

private:
    static constexpr int border_byte = 256;
    static constexpr int quad_count = 20;  // rounded up to whole vectors

    struct Layout {
        std::array<std::array<std::uint8_t, 2>, border_byte + 1> quads_of_byte;
        std::array<std::uint8_t, 4 * quad_count> pen_of_tick;
    };
    static constexpr Layout layout_of(int mode);

    const Layout* layout_;
    std::array<std::uint32_t, quad_count> quads_{};
};

}  // namespace tribeam
