#pragma once

#include <span>
#include <variant>
#include <vector>

#include "scene/compiler/camera.hpp"
#include "scene/compiler/flight.hpp"
#include "scene/compiler/shade.hpp"

namespace tribeam {

// Films a model: posed, turned or flown through, culled, ordered and shaded.
class Animator {
public:
    using Viewer = std::variant<Camera, Flight>;

    struct LitFacet {
        Facet facet;
        Tone tone;
    };

    // It chooses the inks that are not given.
    Animator(Model model, Viewer viewer, GivenInks given = {});

    // One whole loop in equal steps, so that the last frame leads to the first.
    [[nodiscard]] Scene animate(int steps) const;
    // What to paint at a phase of the loop, in order.
    [[nodiscard]] std::vector<LitFacet> shoot(double phase) const;

    [[nodiscard]] const Model& model() const { return model_; }
    [[nodiscard]] const Viewer& viewer() const { return viewer_; }
    [[nodiscard]] const Raster& raster() const;

private:
    [[nodiscard]] bool is_flight() const { return std::holds_alternative<Flight>(viewer_); }
    [[nodiscard]] Shot unordered_shot(double phase) const;
    [[nodiscard]] Colouring colouring_of(std::span<const Patch> patches) const;

    Model model_;
    Viewer viewer_;
    GivenInks given_;
    Lighting lighting_;
    std::vector<std::vector<VisibleSide>> sides_;  // of each mesh that turns
};

}  // namespace tribeam
