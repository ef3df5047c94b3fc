#pragma once

#include <array>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>
#include <vector>

namespace tribeam {

using ConvexPolygon = std::vector<glm::dvec3>;

// The part on the side of a plane that its normal points to.
inline ConvexPolygon clipped(const ConvexPolygon& polygon, const glm::dvec3& on_plane,
                             const glm::dvec3& normal) {
    ConvexPolygon part;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const glm::dvec3& from = polygon[i];
        const glm::dvec3& to = polygon[(i + 1) % polygon.size()];
        const double from_height = glm::dot(from - on_plane, normal);
        const double to_height = glm::dot(to - on_plane, normal);
        if (from_height >= 0) part.push_back(from);
        // Symmetrical, so that two polygons cut a shared edge at the very same point.
        if (from_height * to_height < 0) {
            part.push_back((to * from_height - from * to_height) / (from_height - to_height));
        }
    }
    return part;
}

inline std::vector<std::array<glm::dvec3, 3>> fan_of(const ConvexPolygon& polygon) {
    std::vector<std::array<glm::dvec3, 3>> triangles;
    for (std::size_t i = 2; i < polygon.size(); ++i)
        triangles.push_back({polygon[0], polygon[i - 1], polygon[i]});
    return triangles;
}

}  // namespace tribeam
