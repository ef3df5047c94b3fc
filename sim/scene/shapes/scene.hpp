#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "scene/shapes/screen.hpp"

namespace tribeam {

struct Triangle {
    // No corner is further from the screen than this.
    static constexpr int farthest = 1'000'000;

    std::array<Point, 3> corners{};  // in any order; what leaves the screen is cut off
    std::uint8_t pen = 0;
    std::uint8_t pen2 = 0;  // where x + y is odd; equal to pen for a plain fill

    // Corners on one row keep their order.
    [[nodiscard]] std::array<Point, 3> top_to_bottom() const {
        auto [top, middle, bottom] = corners;
        if (middle.y < top.y) std::swap(top, middle);
        if (bottom.y < middle.y) std::swap(middle, bottom);
        if (middle.y < top.y) std::swap(top, middle);
        return {top, middle, bottom};
    }

    // A whole byte of row y.
    [[nodiscard]] std::uint8_t pattern(const Screen& screen, int y) const {
        const int odd_pixels = y % 2 == 0 ? 0x55 : 0xaa;
        return (screen.byte_in(pen) & ~odd_pixels) | (screen.byte_in(pen2) & odd_pixels);
    }

    bool operator==(const Triangle&) const = default;
};

// Drawn first to last over pen 0, or over the background.
using Frame = std::vector<Triangle>;

// Firmware colour numbers, 0 to 26: one for each pen of the mode. The border takes pen 0's.
using Inks = std::vector<std::uint8_t>;

inline Inks default_inks(int mode) {
    if (mode == 0) return {0, 2, 11, 26, 6, 15, 24, 18, 9, 20, 1, 4, 8, 3, 16, 13};
    return mode == 1 ? Inks{0, 2, 11, 26} : Inks{0, 26};
}

// What TriangulArt keeps with each picture.
struct PictureStyle {
    static constexpr int usual_triangle_ms = 16;

    Inks inks;
    int triangle_ms = usual_triangle_ms;  // from one triangle to the next, when the picture is built up
};

// A picture behind an animation.
struct Background {
    ScenePage page{};
    Inks inks;  // of the pens that it uses, from 0 on. The mode's other pens are free
};

// A looping animation.
struct Scene {
    std::string source;  // the file's name, for messages
    std::vector<Frame> frames;
    Screen screen{};
    Inks inks = default_inks(screen.mode);  // of the first frame, and of all unless they have styles
    std::vector<PictureStyle> styles{};     // none, or one for each frame
    std::optional<ScenePage> background{};
    std::vector<std::filesystem::path> files{};  // all that it was read from
    // A polygon stream has no triangles. It has each frame's right picture, which the player comes near to.
    std::shared_ptr<const std::vector<ScenePage>> pictures{};
    std::size_t polygons = 0;  // that those were drawn from

    [[nodiscard]] const Inks& inks_of(std::size_t frame) const {
        return styles.empty() ? inks : styles.at(frame).inks;
    }

    [[nodiscard]] std::size_t triangles() const {
        std::size_t count = 0;
        for (const Frame& frame : frames) count += frame.size();
        return count;
    }

    [[nodiscard]] bool has_dithers() const {
        return std::ranges::any_of(frames, [](const Frame& frame) {
            return std::ranges::any_of(
                frame, [](const Triangle& triangle) { return triangle.pen != triangle.pen2; });
        });
    }
};

}  // namespace tribeam
