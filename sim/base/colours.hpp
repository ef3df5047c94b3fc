#pragma once

#include <array>
#include <cstdint>

namespace tribeam {

// The CPC has 27 colours: three guns, each off, half or full. The firmware numbers them 9 G + 3 R + B.
// The Gate Array takes a 5-bit hardware number instead, and five of those repeat a colour.
inline constexpr int colour_count = 27;

inline constexpr std::array<std::uint8_t, 32> firmware_colour_of{
    13, 13, 19, 25, 1, 7, 10, 16, 7, 25, 24, 26, 6, 8, 15, 17,  //
    1,  19, 18, 20, 0, 2, 9,  11, 4, 22, 21, 23, 3, 5, 12, 14};

// The first hardware number that shows the colour, which is the one the firmware uses.
constexpr std::uint8_t hardware_colour_of(std::uint8_t firmware_colour) {
    std::uint8_t hardware = 0;
    while (firmware_colour_of.at(hardware) != firmware_colour) ++hardware;
    return hardware;
}

// Gun levels: 0 off, 1 half, 2 full.
struct Guns {
    int red = 0;
    int green = 0;
    int blue = 0;
};

constexpr Guns guns_of(std::uint8_t firmware_colour) {
    return {.red = firmware_colour / 3 % 3, .green = firmware_colour / 9, .blue = firmware_colour % 3};
}

// For guns from 0 to 1.
constexpr std::uint8_t nearest_firmware_colour(double red, double green, double blue) {
    const auto level = [](double gun) { return gun < 0.25 ? 0 : gun < 0.75 ? 1 : 2; };
    return static_cast<std::uint8_t>(9 * level(green) + 3 * level(red) + level(blue));
}

}  // namespace tribeam
