#include "scene/shapes/screen.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/input_error.hpp"

namespace tribeam {
namespace {

// The bits of a byte that hold each bit of a pen, lowest first, in each mode. Compendium 9.1.
constexpr std::array<std::array<std::uint8_t, 4>, 3> pen_planes{
    {{0xc0, 0x0c, 0x30, 0x03}, {0xf0, 0x0f}, {0xff}}};

}  // namespace

Screen Screen::of_size(const std::string& place, int mode, int width, int height) {
    Screen screen{.mode = mode, .lines = height};
    const int character_pixels = 2 * screen.pixels_a_byte();
    const int widest = most_row_bytes * screen.pixels_a_byte();
    if (width <= 0 || width > widest || width % character_pixels != 0) {
        throw InputError{place, fmt::format("in mode {} the width is a multiple of {}, up to {}; {} is not",
                                            mode, character_pixels, widest, width)};
    }
    screen.row_bytes = width / screen.pixels_a_byte();
    const int lines_in_a_page = line_block_bytes / screen.row_bytes * character_lines;
    if (height <= 0 || height > std::min(lines_in_a_page, most_lines)) {
        throw InputError{place,
                         lines_in_a_page < most_lines
                             ? fmt::format("a page holds 1 to {} lines of {} pixels in mode {}, not {}",
                                           lines_in_a_page, width, mode, height)
                             : fmt::format("the monitor shows 1 to {} lines, not {}", most_lines, height)};
    }
    return screen;
}

std::uint8_t Screen::byte_in(int pen) const {
    int byte = 0;
    for (const std::uint8_t plane : pen_planes.at(mode)) {
        if (pen % 2 == 1) byte |= plane;
        pen /= 2;
    }
    return byte;
}

int Screen::pen_at(const ScenePage& page, Point pixel) const {
    const int bits = page.at(byte_of(pixel)) & mask_of(pixel.x);
    int pen = 0;
    for (int bit = 0; const std::uint8_t plane : pen_planes.at(mode))
        pen |= ((bits & plane) != 0 ? 1 : 0) << bit++;
    return pen;
}

void Screen::plot(ScenePage& page, Point pixel, int pen) const {
    std::uint8_t& byte = page.at(byte_of(pixel));
    byte ^= (byte ^ byte_in(pen)) & mask_of(pixel.x);
}

std::array<std::uint8_t, 16> Screen::crtc() const {
    // The firmware's own screen is in the middle of the monitor. Ours is centred on the same point.
    constexpr int usual_columns = 40;
    constexpr int usual_rows = 25;
    constexpr int usual_hsync = 46;
    constexpr int usual_vsync = 30;
    constexpr int usual_hsync_width = 14;
    constexpr int last_column = 63;
    constexpr int last_row = 38;
    const auto columns = static_cast<std::uint8_t>(row_bytes / 2);
    const auto rows = static_cast<std::uint8_t>(character_rows());
    const auto hsync = static_cast<std::uint8_t>(usual_hsync - usual_columns / 2 + columns / 2);
    const auto vsync = static_cast<std::uint8_t>(usual_vsync - usual_rows / 2 + rows / 2);
    // A type 2 loses its VSYNC if the HSYNC lasts to the line's end (Compendium 15.4.4).
    const auto sync_widths =
        static_cast<std::uint8_t>(0x80 | std::min(usual_hsync_width, last_column - hsync));
    return {last_column,         columns, hsync, sync_widths, last_row, 0, rows, vsync, 0,
            character_lines - 1, 0,       0,     0x30};
}

std::string Screen::name() const {
    return fmt::format("mode {} at {}x{}", mode, width(), lines);
}

}  // namespace tribeam
