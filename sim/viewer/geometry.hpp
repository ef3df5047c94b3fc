#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "chips/picture.hpp"

namespace tribeam {

using HostColour = std::uint32_t;  // 0xRRGGBB

constexpr HostColour host_colour(Rgb rgb) {
    const auto [red, green, blue] = display_colour(rgb);
    return red << 16 | green << 8 | blue;
}

struct Size {
    int width = 0;
    int height = 0;

    bool operator==(const Size&) const = default;
};

struct Box {
    int x = 0;
    int y = 0;
    Size size;

    [[nodiscard]] constexpr bool holds(int at_x, int at_y) const {
        return at_x >= x && at_y >= y && at_x < x + size.width && at_y < y + size.height;
    }
    bool operator==(const Box&) const = default;
};

struct HostImage {
    explicit HostImage(Size its_size) : size{its_size}, pixels(size.width * size.height) {}

    Size size;
    std::vector<HostColour> pixels;
};

// The largest box of the picture's shape, in the middle of the area.
constexpr Box fitted(Size picture, Size area) {
    const Size size{std::min(area.width, area.height * picture.width / picture.height),
                    std::min(area.height, area.width * picture.height / picture.width)};
    return {(area.width - size.width) / 2, (area.height - size.height) / 2, size};
}

}  // namespace tribeam
