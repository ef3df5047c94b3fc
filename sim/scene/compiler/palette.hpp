#pragma once

#include <array>
#include <cstdint>
#include <map>

#include "scene/compiler/lighting.hpp"
#include "scene/shapes/scene.hpp"

namespace tribeam {

// The shades that pens 1 to 3 give: each alone, and each pair dithered. Pen 0 is kept for the background,
// so that an outline never fades into it.
class Palette {
public:
    struct Shade {
        std::uint8_t pen = 0;
        std::uint8_t pen2 = 0;
        Oklab colour{};
        double grain = 0;  // how much the dither shows

        [[nodiscard]] double error(const Oklab& wanted) const;
    };

    Palette(const Inks& inks, const Lighting& lighting);

    // A model of one hue uses the inks as a ramp from dark to light, whatever their colours.
    [[nodiscard]] const Shade& shade_for(const Oklab& wanted) const;

private:
    const Lighting& lighting_;
    std::array<Shade, 6> shades_{};  // the ramp, and then the darkest ink dithered with the lightest
};

// Collects the colours of an animation, and tries every three inks on them.
class InkChooser {
public:
    void add(const Oklab& colour, double pixels);

    // Black, and then from dark to light.
    [[nodiscard]] Inks best(const Lighting& lighting) const;

private:
    struct Bin {
        Oklab sum{};
        double pixels = 0;
    };

    std::map<std::array<long, 3>, Bin> bins_;
};

}  // namespace tribeam
