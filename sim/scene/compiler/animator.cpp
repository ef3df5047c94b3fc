#include "scene/compiler/animator.hpp"

#include <utility>

#include "scene/compiler/palette.hpp"
#include "scene/compiler/visibility.hpp"

namespace tribeam {
namespace {

constexpr double least_area = 1e-4;  // in pixels

double pixels_of(const Facet& facet) {
    const auto& [a, b, c] = facet.corners;
    return std::abs(glm::cross(b - a, c - a).z) / 2;
}

}  // namespace

Animator::Animator(Model model, const Camera& camera, const std::optional<Inks>& inks)
    : model_{std::move(model)}, camera_{camera}, inks_{inks}, lighting_{model_.meshes} {
    for (const Mesh& mesh : model_.meshes) sides_.push_back(visible_sides(mesh));
}

Scene Animator::animate(int steps) const {
    std::vector<std::vector<LitFacet>> shots;
    InkChooser chooser;
    for (int step = 0; step < steps; ++step) {
        for (const auto& [facet, colour] : shots.emplace_back(shoot(static_cast<double>(step) / steps))) {
            chooser.add(colour, pixels_of(facet));
        }
    }

    Scene scene{.source = model_.source,
                .frames{},
                .inks = inks_ ? *inks_ : chooser.best(lighting_),
                .files = model_.files};
    const Palette palette{scene.inks, lighting_};
    for (const std::vector<LitFacet>& shot : shots) {
        Frame& frame = scene.frames.emplace_back();
        for (const auto& [facet, colour] : shot) {
            const auto& [a, b, c] = facet.corners;
            const Palette::Shade& shade = palette.shade_for(colour);
            frame.push_back(
                {.corners{pixel_of(a), pixel_of(b), pixel_of(c)}, .pen = shade.pen, .pen2 = shade.pen2});
        }
    }
    return scene;
}

std::vector<Animator::LitFacet> Animator::shoot(double phase) const {
    Pose pose = model_.pose(phase);
    const Mesh& mesh = model_.meshes[pose.mesh];
    const Vertices turned = camera_.turned(std::move(pose.vertices), phase);
    const glm::dvec3 towards_light = camera_.towards_light();

    std::vector<Facet> facets;
    std::vector<double> cosines(mesh.faces.size());
    for (std::uint32_t i = 0; i < mesh.faces.size(); ++i) {
        const Face& face = mesh.faces[i];
        const std::array corners{camera_.on_screen(turned[face[0]]), camera_.on_screen(turned[face[1]]),
                                 camera_.on_screen(turned[face[2]])};
        const glm::dvec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
        const double side = normal.z > 0 ? 1 : -1;
        const VisibleSide seen = normal.z > 0 ? VisibleSide::anticlockwise : VisibleSide::clockwise;
        if (glm::length(normal) < least_area) {
            // Rounding can open a face of no area into a sliver that its neighbours leave for it to fill.
            // It has no normal, but the face before it is usually of the same polygon.
            const Facet before = facets.empty() ? Facet{corners, {0, 0, 1}, i} : facets.back();
            cosines[i] = cosines[before.face];
            facets.push_back({corners, before.normal, i});
        } else if (const VisibleSide visible = sides_[pose.mesh][i];
                   visible == seen || visible == VisibleSide::both) {
            cosines[i] = side * glm::dot(glm::normalize(area_vector(face, turned)), towards_light);
            facets.push_back({corners, side * glm::normalize(normal), i});
        }
    }

    std::vector<LitFacet> shot;
    for (const Facet& facet : resolve_visibility(std::move(facets))) {
        shot.push_back({facet, lighting_.lit(mesh.colours[facet.face], cosines[facet.face])});
    }
    return shot;
}

}  // namespace tribeam
