#pragma once

#include <array>
#include <cstdint>
#include <glm/vec3.hpp>
#include <span>
#include <vector>

namespace tribeam {

// A face, or part of one, in screen space (camera.hpp).
struct Facet {
    std::array<glm::dvec3, 3> corners;
    glm::dvec3 normal;  // of unit length, on the viewer's side
    std::uint32_t face = 0;
};

// The pixels from `left` up to but not including `right`, and the facet's z at those two edges.
struct FacetRow {
    int y = 0;
    int left = 0;
    int right = 0;
    double left_z = 0;
    double right_z = 0;
};

// Exactly the pixels that the player fills under the tight rule, in which neighbours don't overlap.
std::vector<FacetRow> rows_of(const Facet& facet);

// Which facet should show at each pixel. Of two in the same plane it is the later, like a decal on a wall.
class DepthBuffer {
public:
    static constexpr int size = 256;
    static constexpr std::int32_t background = -1;

    explicit DepthBuffer(std::span<const Facet> facets);

    [[nodiscard]] std::int32_t nearest(int x, int y) const { return nearest_[y * size + x]; }
    [[nodiscard]] std::span<const std::int32_t> all_nearest() const { return nearest_; }

private:
    std::vector<std::int32_t> nearest_;
};

}  // namespace tribeam
