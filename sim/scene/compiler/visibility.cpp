#include "scene/compiler/visibility.hpp"

#include <algorithm>
#include <map>

#include "scene/compiler/paint_order.hpp"
#include "scene/shapes/convex.hpp"

namespace tribeam {
namespace {

// A patch costs the Z80 time and the scene RAM, so a few wrong pixels are left.
constexpr double wrong_share_to_leave = 0.005;
constexpr int least_pixels_to_patch = 8;
constexpr int rounds_of_patching = 3;

struct Overpainted {
    int pixels = 0;
    std::int32_t facet = 0;
    std::int32_t by = 0;

    auto operator<=>(const Overpainted&) const = default;
};

// The worst cases, without which the picture would be good enough.
std::vector<Overpainted> worst_overpainted(std::span<const Facet> facets, std::span<const std::int32_t> order,
                                           const DepthBuffer& buffer) {
    const std::span<const std::int32_t> wanted = buffer.all_nearest();
    std::vector<std::int32_t> painted(wanted.size(), DepthBuffer::background);
    for (const std::int32_t facet : order) {
        for (const FacetRow& row : buffer.raster().rows_of(facets[facet])) {
            std::fill_n(painted.begin() + buffer.raster().index_of(row.left, row.y), row.right - row.left,
                        facet);
        }
    }

    std::map<std::pair<std::int32_t, std::int32_t>, int> pixels_of;
    double excess = 0;
    for (std::size_t pixel = 0; pixel < wanted.size(); ++pixel) {
        if (wanted[pixel] == DepthBuffer::background) continue;
        excess -= wrong_share_to_leave;
        if (facets[painted[pixel]].face == facets[wanted[pixel]].face) continue;
        ++pixels_of[{wanted[pixel], painted[pixel]}];
        ++excess;
    }

    std::vector<Overpainted> cases;
    cases.reserve(pixels_of.size());
    for (const auto& [pair, pixels] : pixels_of) cases.push_back({pixels, pair.first, pair.second});
    std::ranges::sort(cases, std::greater{});
    std::size_t count = 0;
    for (; count < cases.size() && excess > 0 && cases[count].pixels >= least_pixels_to_patch; ++count) {
        excess -= cases[count].pixels;
    }
    cases.resize(count);
    return cases;
}

// The part of the facet in front of the other's plane. If that is all of it, the part within its outline.
ConvexPolygon part_over(const Facet& facet, const Facet& other) {
    const ConvexPolygon whole{facet.corners.begin(), facet.corners.end()};
    ConvexPolygon part = clipped(whole, other.corners[0], other.normal);
    if (part != whole) return part;
    for (std::size_t i = 0; i < 3; ++i) {
        const glm::dvec3& from = other.corners[i];
        const glm::dvec3 across = glm::cross(other.corners[(i + 1) % 3] - from, {0, 0, 1});
        part = clipped(part, from, across * glm::dot(across, other.corners[(i + 2) % 3] - from));
    }
    return part;
}

}  // namespace

std::vector<Facet> resolve_visibility(std::vector<Facet> facets, const Raster& raster) {
    for (int round = 0;; ++round) {
        const DepthBuffer buffer{facets, raster};
        const std::vector<std::int32_t> order = paint_order(facets, buffer);
        const std::vector<Overpainted> cases = worst_overpainted(facets, order, buffer);
        if (cases.empty() || round == rounds_of_patching) {
            std::vector<Facet> painted(order.size());
            std::ranges::transform(order, painted.begin(), [&](std::int32_t facet) { return facets[facet]; });
            return painted;
        }
        for (const Overpainted& overpainted : cases) {
            const Facet facet = facets[overpainted.facet];
            for (const auto& corners : fan_of(part_over(facet, facets[overpainted.by]))) {
                facets.push_back({corners, facet.normal, facet.face, facet.light_cosine});
            }
        }
    }
}

}  // namespace tribeam
