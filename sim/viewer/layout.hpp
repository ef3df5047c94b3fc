#pragma once

#include <array>
#include <filesystem>
#include <string>

#include "base/input_error.hpp"
#include "viewer/geometry.hpp"

namespace tribeam {

// How the user has arranged the window. Lengths are in pixels.
//
//   +-----------+---------+
//   |  picture  | upper   |
//   |           +---------+
//   +-----------+ lower   |
//   |  under    |         |
//   +-----------+---------+
struct Layout {
    enum Pane : std::uint8_t { upper, lower, under };

    // Of the window with its panels shut.
    int width = Picture::width;
    int height = Picture::shown_height;
    bool shows_panels = false;
    int side_width = 552;
    int under_height = 256;
    int lower_height = 240;
    std::array<std::string, 3> tabs{"Code", "Memory", "Video"};  // by Pane
    bool shows_rtl_names = false;

    // What the panels add to the window.
    [[nodiscard]] Size room_for_panels() const { return {side_width, under_height}; }
    bool operator==(const Layout&) const = default;
};

// Where everything is in a window with its panels open. Each keeps some room, however small the window.
struct Areas {
    Areas(const Layout& layout, Size window);

    Size picture;
    std::array<Box, 3> panes;
};

// tribeam/layout.json in the XDG state folder.
std::filesystem::path layout_file();
// A file that cannot be read or written costs a warning and no more.
Layout read_layout(const std::filesystem::path& file, const Warn& warn);
void write_layout(const std::filesystem::path& file, const Layout& layout, const Warn& warn);

}  // namespace tribeam
