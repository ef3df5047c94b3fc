#include "scene/compiler/animator.hpp"

#include <utility>

#include "scene/compiler/sixteen_inks.hpp"
#include "scene/compiler/three_inks.hpp"
#include "scene/compiler/two_inks.hpp"
#include "scene/compiler/visibility.hpp"

namespace tribeam {

Animator::Animator(Model model, Viewer viewer, GivenInks given)
    : model_{std::move(model)},
      viewer_{std::move(viewer)},
      given_{std::move(given)},
      lighting_{model_.meshes, is_flight()} {
    if (is_flight()) return;
    for (const Mesh& mesh : model_.meshes) sides_.push_back(visible_sides(mesh));
}

const Raster& Animator::raster() const {
    return std::visit([](const auto& viewer) -> const Raster& { return viewer.raster(); }, viewer_);
}

Scene Animator::animate(int steps) const {
    const Raster& pixels = raster();
    std::vector<std::vector<LitFacet>> shots;
    std::vector<Patch> patches;
    for (int step = 0; step < steps; ++step) {
        for (const auto& [facet, tone] : shots.emplace_back(shoot(static_cast<double>(step) / steps)))
            patches.push_back({tone, pixels.area_of(facet)});
    }

    const Colouring colouring = colouring_of(patches);
    Scene scene{.source = model_.source,
                .frames{},
                .screen = pixels.screen,
                .inks = colouring.inks,
                .files = model_.files};
    for (const std::vector<LitFacet>& shot : shots) {
        Frame& frame = scene.frames.emplace_back();
        for (const auto& [facet, tone] : shot) {
            const auto& [a, b, c] = facet.corners;
            const auto [pen, pen2] = colouring.pens_for(tone);
            frame.push_back({.corners{pixels.pixel_of(a), pixels.pixel_of(b), pixels.pixel_of(c)},
                             .pen = pen,
                             .pen2 = pen2});
        }
    }
    return scene;
}

std::vector<Animator::LitFacet> Animator::shoot(double phase) const {
    Shot shot = unordered_shot(phase);
    const Mesh& mesh = model_.meshes[shot.mesh];
    // Three inks show a turning shape only by shading it.
    const bool shows_glows = is_flight() || raster().screen.mode != 1;
    std::vector<LitFacet> lit;
    for (const Facet& facet : resolve_visibility(std::move(shot.facets), raster())) {
        const std::optional<glm::dvec3> glow = shows_glows ? mesh.glow(facet.face) : std::nullopt;
        lit.push_back(
            {facet, {glow.value_or(mesh.colours[facet.face]), facet.light_cosine, glow.has_value()}});
    }
    return lit;
}

Shot Animator::unordered_shot(double phase) const {
    if (is_flight()) return std::get<Flight>(viewer_).shoot(model_, phase);
    const auto& camera = std::get<Camera>(viewer_);
    Pose pose = model_.pose(phase);
    const Vertices turned = camera.turned(std::move(pose.vertices), phase);
    return {pose.mesh, camera.facets(model_.meshes[pose.mesh].faces, sides_[pose.mesh], turned)};
}

Colouring Animator::colouring_of(std::span<const Patch> patches) const {
    constexpr std::array by_mode{colour_in_sixteen_inks, colour_in_three_inks, colour_in_two_inks};
    return by_mode.at(raster().screen.mode)(patches, lighting_, given_);
}

}  // namespace tribeam
