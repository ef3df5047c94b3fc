#include "scene/compiler/depth_buffer.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "scene/compiler/camera.hpp"

namespace tribeam {
namespace {

struct Corner {
    int x;
    int y;
    double z;
};

Corner on_edge(const Corner& from, const Corner& to, int y) {
    const int rows = y - from.y;
    const int height = to.y - from.y;
    return {from.x + rows * (to.x - from.x) / height, y, from.z + rows * (to.z - from.z) / height};
}

// In pixels: rounding the corners moves a sloping facet's depth by about this much.
constexpr double depth_doubt = 4;
constexpr double plane_thickness = 0.01;

// Whether no corner of the facet is beyond the other's plane, on the side given: +1 in front, -1 behind.
bool keeps_to_side(const Facet& facet, const Facet& other, int side) {
    return std::ranges::all_of(facet.corners, [&](const glm::dvec3& corner) {
        return side * glm::dot(corner - other.corners[0], other.normal) > -plane_thickness;
    });
}

// Close calls go to the planes, which rounding has not touched.
bool hides(const Facet& later, const Facet& earlier, double lead) {
    if (std::abs(lead) < depth_doubt) {
        if (keeps_to_side(later, earlier, +1) || keeps_to_side(earlier, later, -1)) return true;
        if (keeps_to_side(later, earlier, -1) || keeps_to_side(earlier, later, +1)) return false;
    }
    return lead > 0;
}

}  // namespace

std::vector<FacetRow> rows_of(const Facet& facet) {
    std::array<Corner, 3> corners{};
    std::ranges::transform(facet.corners, corners.begin(), [](const glm::dvec3& corner) {
        const Point pixel = pixel_of(corner);
        return Corner{pixel.x, pixel.y, corner.z};
    });
    std::ranges::sort(corners, {}, &Corner::y);
    const auto& [top, middle, bottom] = corners;

    std::vector<FacetRow> rows;
    for (int y = top.y; y < bottom.y; ++y) {
        Corner left = on_edge(top, bottom, y);
        Corner right = y < middle.y ? on_edge(top, middle, y) : on_edge(middle, bottom, y);
        if (left.x > right.x) std::swap(left, right);
        if (left.x < right.x) rows.push_back({y, left.x, right.x, left.z, right.z});
    }
    return rows;
}

DepthBuffer::DepthBuffer(std::span<const Facet> facets) : nearest_(size * size, background) {
    std::vector<float> depths(nearest_.size());
    for (std::int32_t facet = 0; facet < std::ssize(facets); ++facet) {
        for (const FacetRow& row : rows_of(facets[facet])) {
            const double slope = (row.right_z - row.left_z) / (row.right - row.left);
            for (int x = row.left; x < row.right; ++x) {
                const int pixel = row.y * size + x;
                const double z = row.left_z + slope * (x - row.left + 0.5);
                const std::int32_t holder = nearest_[pixel];
                if (holder == background || hides(facets[facet], facets[holder], z - depths[pixel])) {
                    nearest_[pixel] = facet;
                    depths[pixel] = z;
                }
            }
        }
    }
}

}  // namespace tribeam
