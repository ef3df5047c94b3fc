#pragma once

// How each of the four modes packs pixels into a byte.

#include <array>
#include <cstdint>

namespace tribeam {

inline constexpr std::array<int, 4> ticks_per_pixel{4, 2, 1, 4};

// The pen of the leftmost pixel. The others come into the same bits as the byte shifts left.
constexpr std::uint8_t first_pen(int mode, int byte) {
    const int pen = (byte >> 1 & 1) << 3 | (byte >> 5 & 1) << 2 | (byte >> 3 & 1) << 1 | (byte >> 7 & 1);
    return pen & std::array{15, 3, 1, 3}[mode];
}

constexpr int pixels_per_byte(int mode) {
    return 8 / ticks_per_pixel[mode];
}

// The bits of the nth pixel from the left.
constexpr std::uint8_t pixel_mask(int mode, int n) {
    return std::array{0xaa, 0x88, 0x80, 0x88}[mode] >> n;
}

}  // namespace tribeam
