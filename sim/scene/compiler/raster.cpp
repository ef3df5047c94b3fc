#include "scene/compiler/raster.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "scene/shapes/scene.hpp"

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
    return {from.x + static_cast<int>(std::int64_t{rows} * (to.x - from.x) / height), y,
            from.z + rows * (to.z - from.z) / height};
}

Corner on_row(const Corner& left, const Corner& right, int x) {
    return {x, left.y, left.z + (x - left.x) * (right.z - left.z) / (right.x - left.x)};
}

}  // namespace

Facet sliver_after(const std::vector<Facet>& facets, const std::array<glm::dvec3, 3>& corners,
                   std::uint32_t face) {
    if (facets.empty()) return {corners, {0, 0, 1}, face};
    return {corners, facets.back().normal, face, facets.back().light_cosine};
}

Point Raster::pixel_of(const glm::dvec3& place) const {
    const auto pixel = [&](double from_middle, int size) {
        const double least = crops ? -Triangle::farthest : 0;
        const double most = crops ? Triangle::farthest : size - 1;
        return static_cast<int>(std::lround(std::clamp(size / 2.0 + from_middle, least, most)));
    };
    return {.x = pixel(place.x / screen.pixel_width(), screen.width()), .y = pixel(-place.y, screen.lines)};
}

glm::dvec3 Raster::place_of(Point pixel) const {
    return {pixel.x * screen.pixel_width() - half_size().x, half_size().y - pixel.y, 0};
}

std::vector<FacetRow> Raster::rows_of(const Facet& facet) const {
    std::array<Corner, 3> corners{};
    std::ranges::transform(facet.corners, corners.begin(), [&](const glm::dvec3& corner) {
        const Point pixel = pixel_of(corner);
        return Corner{pixel.x, pixel.y, corner.z};
    });
    std::ranges::sort(corners, {}, &Corner::y);
    const auto& [top, middle, bottom] = corners;
    const int width = screen.width();
    const int first = std::max(top.y, 0);
    const int end = std::min(bottom.y, screen.lines);

    std::vector<FacetRow> rows;
    rows.reserve(std::max(end - first, 0));
    for (int y = first; y < end; ++y) {
        Corner left = on_edge(top, bottom, y);
        Corner right = y < middle.y ? on_edge(top, middle, y) : on_edge(middle, bottom, y);
        if (left.x > right.x) std::swap(left, right);
        if (std::max(left.x, 0) >= std::min(right.x, width)) continue;
        if (left.x < 0) left = on_row(left, right, 0);
        if (right.x > width) right = on_row(left, right, width);
        rows.push_back({y, left.x, right.x, left.z, right.z});
    }
    return rows;
}

double Raster::area_of(const Facet& facet) const {
    const auto& [a, b, c] = facet.corners;
    if (!crops) return std::abs(glm::cross(b - a, c - a).z) / 2;
    int covered = 0;
    for (const FacetRow& row : rows_of(facet)) covered += row.right - row.left;
    return covered * screen.pixel_width();
}

}  // namespace tribeam
