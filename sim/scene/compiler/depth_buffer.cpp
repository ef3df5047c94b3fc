#include "scene/compiler/depth_buffer.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <optional>
#include <utility>

namespace tribeam {
namespace {

// In pixels: rounding the corners moves a sloping facet's depth by about this much.
constexpr double depth_doubt = 4;
constexpr double plane_thickness = 0.01;

// Whether no corner of the facet is beyond the other's plane, on the side given: +1 in front, -1 behind.
bool keeps_to_side(const Facet& facet, const Facet& other, int side) {
    return std::ranges::all_of(facet.corners, [&](const glm::dvec3& corner) {
        return side * glm::dot(corner - other.corners[0], other.normal) > -plane_thickness;
    });
}

// Whether the later facet hides the earlier, if their planes can tell.
std::optional<bool> hides(const Facet& later, const Facet& earlier) {
    if (keeps_to_side(later, earlier, +1) || keeps_to_side(earlier, later, -1)) return true;
    if (keeps_to_side(later, earlier, -1) || keeps_to_side(earlier, later, +1)) return false;
    return std::nullopt;
}

}  // namespace

DepthBuffer::DepthBuffer(std::span<const Facet> facets, const Raster& raster)
    : raster_{raster}, nearest_(raster.pixels(), background) {
    std::vector<float> depths(nearest_.size());
    for (std::int32_t facet = 0; facet < std::ssize(facets); ++facet) {
        std::int32_t judged = background;
        std::optional<bool> verdict;
        // Close calls go to the planes, which rounding has not touched.
        const auto wins = [&](std::int32_t holder, double lead) {
            if (raster.has_depth_in_pixels && std::abs(lead) >= depth_doubt) return lead > 0;
            if (std::exchange(judged, holder) != holder) verdict = hides(facets[facet], facets[holder]);
            return verdict.value_or(lead > 0);
        };
        for (const FacetRow& row : raster.rows_of(facets[facet])) {
            const double slope = (row.right_z - row.left_z) / (row.right - row.left);
            for (int x = row.left; x < row.right; ++x) {
                const int pixel = raster.index_of(x, row.y);
                const double z = row.left_z + slope * (x - row.left + 0.5);
                if (nearest_[pixel] == background || wins(nearest_[pixel], z - depths[pixel])) {
                    nearest_[pixel] = facet;
                    depths[pixel] = z;
                }
            }
        }
    }
}

}  // namespace tribeam
