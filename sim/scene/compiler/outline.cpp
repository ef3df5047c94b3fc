#include "scene/compiler/outline.hpp"

#include <algorithm>

namespace tribeam {
namespace {

// An odd number, so that no view is another from behind.
constexpr int outlined_phases = 7;

}  // namespace

Outline::Outline(const Model& model, const Camera& camera)
    : covered_(outlined_phases * camera.raster().pixels()) {
    const Raster& raster = camera.raster();
    for (int view = 0; view < outlined_phases; ++view) {
        const double phase = static_cast<double>(view) / outlined_phases;
        Pose pose = model.pose(phase);
        Vertices at = camera.turned(std::move(pose.vertices), phase);
        for (glm::dvec3& vertex : at) vertex = camera.on_screen(vertex);
        const auto picture = covered_.begin() + view * raster.pixels();
        for (const auto& [a, b, c] : model.meshes[pose.mesh].faces) {
            for (const FacetRow& row : raster.rows_of({.corners{at[a], at[b], at[c]}, .normal{}}))
                std::fill_n(picture + raster.index_of(row.left, row.y), row.right - row.left, true);
        }
    }
}

double Outline::overlap(const Outline& other) const {
    double both = 0;
    double either = 0;
    for (std::size_t i = 0; i < covered_.size(); ++i) {
        if (covered_[i] && other.covered_[i]) ++both;
        if (covered_[i] || other.covered_[i]) ++either;
    }
    return either > 0 ? both / either : 1;
}

}  // namespace tribeam
