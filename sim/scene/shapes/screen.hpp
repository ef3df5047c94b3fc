#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace tribeam {

// A page of screen memory.
using ScenePage = std::array<std::uint8_t, 0x4000>;

// A pixel; y grows downwards. It may lie off the screen.
struct Point {
    int x = 0;
    int y = 0;

    bool operator==(const Point&) const = default;
};

// The screen that a scene is drawn on: its mode, its shape, and where each pixel is in a page.
struct Screen {
    static constexpr int most_row_bytes = 96;  // the monitor's width
    static constexpr int most_lines = 272;     // and its height
    static constexpr int character_lines = 8;
    // The CRTC takes each line of a character from its own 2 KB of the page.
    static constexpr int line_block_bytes = 2048;

    int mode = 1;
    int row_bytes = 64;
    int lines = 256;

    // The size is in the mode's pixels. Throws InputError, which names `place` and the rule that is broken.
    static Screen of_size(const std::string& place, int mode, int width, int height);

    [[nodiscard]] constexpr int pixels_a_byte() const { return 2 << mode; }
    [[nodiscard]] constexpr int width() const { return row_bytes * pixels_a_byte(); }
    [[nodiscard]] constexpr int pens() const { return 1 << 8 / pixels_a_byte(); }
    // On the monitor, where a pixel's height is 1.
    [[nodiscard]] constexpr double pixel_width() const { return 4.0 / pixels_a_byte(); }
    [[nodiscard]] constexpr int character_rows() const {
        return (lines + character_lines - 1) / character_lines;
    }

    // Its rows cross no multiple of 256 bytes, and an x fits a byte. The Z80 finds a pixel soonest there.
    [[nodiscard]] constexpr bool has_quick_rows() const { return row_bytes == 64 && mode < 2; }

    // In a page.
    [[nodiscard]] constexpr int row_start(int y) const {
        return y % character_lines * line_block_bytes + y / character_lines * row_bytes;
    }
    [[nodiscard]] constexpr int byte_of(Point pixel) const {
        return row_start(pixel.y) + pixel.x / pixels_a_byte();
    }
    // The first pixel of the byte at this place in a page. A byte that is not shown gives one below the
    // screen.
    [[nodiscard]] constexpr Point pixel_at(int place) const {
        const int in_block = place % line_block_bytes;
        return {in_block % row_bytes * pixels_a_byte(),
                in_block / row_bytes * character_lines + place / line_block_bytes};
    }

    // The bits that pixel x has in its byte.
    [[nodiscard]] constexpr std::uint8_t mask_of(int x) const {
        constexpr std::array first_pixel{0xaa, 0x88, 0x80};
        return first_pixel.at(mode) >> x % pixels_a_byte();
    }
    // A byte with every pixel in one pen.
    [[nodiscard]] std::uint8_t byte_in(int pen) const;

    [[nodiscard]] int pen_at(const ScenePage& page, Point pixel) const;
    void plot(ScenePage& page, Point pixel, int pen) const;

    // R0 to R15, for a picture in the middle of the monitor, from the page at &C000.
    [[nodiscard]] std::array<std::uint8_t, 16> crtc() const;

    // "mode 1 at 256x256"
    [[nodiscard]] std::string name() const;

    bool operator==(const Screen&) const = default;
};

}  // namespace tribeam
