#include "scene/mesh_animator.hpp"

#include <glm/geometric.hpp>
#include <utility>

#include "scene/paint_order.hpp"
#include "scene/shading.hpp"

namespace tribeam {
namespace {

constexpr double least_area = 1e-4;  // in pixels

}  // namespace

MeshAnimator::MeshAnimator(Mesh mesh)
    : mesh_{std::move(mesh)}, sides_{visible_sides(mesh_)}, turntable_{mesh_.vertices} {}

Scene MeshAnimator::animate(int steps) const {
    Scene scene{.source = mesh_.source, .frames{}, .inks = inks_for(mesh_.colour)};
    for (int step = 0; step < steps; ++step) scene.frames.push_back(draw(static_cast<double>(step) / steps));
    return scene;
}

Frame MeshAnimator::draw(double turns) const {
    const std::vector<glm::dvec3> posed = turntable_.pose(turns);

    std::vector<Facet> facets;
    for (std::size_t i = 0; i < mesh_.faces.size(); ++i) {
        const Face& face = mesh_.faces[i];
        const std::array corners{posed[face[0]], posed[face[1]], posed[face[2]]};
        const glm::dvec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
        const VisibleSide seen = normal.z > 0 ? VisibleSide::anticlockwise : VisibleSide::clockwise;
        if (glm::length(normal) < least_area) {
            // Rounding can open a face of no area into a sliver that its neighbours leave for it to fill.
            // It has no normal, but the face before it is usually of the same polygon.
            facets.push_back({corners, facets.empty() ? glm::dvec3{0, 0, 1} : facets.back().normal});
        } else if (sides_[i] == seen || sides_[i] == VisibleSide::both) {
            facets.push_back({corners, glm::normalize(normal.z > 0 ? normal : -normal)});
        }
    }

    Frame frame;
    for (const std::int32_t index : paint_order(facets)) {
        const auto& [a, b, c] = facets[index].corners;
        const auto [pen, pen2] = shade_of(facets[index].normal);
        frame.push_back({.corners{pixel_of(a), pixel_of(b), pixel_of(c)}, .pen = pen, .pen2 = pen2});
    }
    return frame;
}

}  // namespace tribeam
