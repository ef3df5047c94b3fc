#pragma once

// Screen space is measured in lines from the middle of the screen: x right, y up, z towards the viewer.
// Planes stay planes in it, under perspective too.

#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <vector>

#include "scene/shapes/screen.hpp"

namespace tribeam {

// A face, or part of one, in screen space.
struct Facet {
    std::array<glm::dvec3, 3> corners;
    glm::dvec3 normal;  // on the viewer's side, of the length that gives distances from the plane in pixels
    std::uint32_t face = 0;
    double light_cosine = 0;  // of the angle between the face's normal and the light
};

// Rounding can open a face of no area into a sliver that its neighbours leave for it to fill.
// It has no normal, but the face before it is usually of the same polygon.
Facet sliver_after(const std::vector<Facet>& facets, const std::array<glm::dvec3, 3>& corners,
                   std::uint32_t face);

// The pixels from `left` up to but not including `right`, and the facet's z at those two edges.
struct FacetRow {
    int y = 0;
    int left = 0;
    int right = 0;
    double left_z = 0;
    double right_z = 0;
};

// Turns screen space into a screen's pixels.
struct Raster {
    Screen screen{};
    bool crops = false;               // otherwise a corner that strays is put back on the screen
    bool has_depth_in_pixels = true;  // not so through a lens, where z is the inverse of the distance

    [[nodiscard]] glm::dvec2 half_size() const {
        return {screen.width() * screen.pixel_width() / 2, screen.lines / 2.0};
    }
    [[nodiscard]] int pixels() const { return screen.width() * screen.lines; }
    [[nodiscard]] int index_of(int x, int y) const { return y * screen.width() + x; }

    [[nodiscard]] Point pixel_of(const glm::dvec3& place) const;
    [[nodiscard]] glm::dvec3 place_of(Point pixel) const;

    // Exactly the pixels that the player fills under the tight rule, in which neighbours don't overlap.
    [[nodiscard]] std::vector<FacetRow> rows_of(const Facet& facet) const;
    // Of the facet's part on the screen, in square lines.
    [[nodiscard]] double area_of(const Facet& facet) const;
};

}  // namespace tribeam
