#pragma once

#include <optional>
#include <vector>

#include "scene/compiler/camera.hpp"
#include "scene/compiler/depth_buffer.hpp"
#include "scene/compiler/lighting.hpp"
#include "scene/compiler/sidedness.hpp"

namespace tribeam {

// Films a model: posed, turned, culled, ordered and shaded.
class Animator {
public:
    struct LitFacet {
        Facet facet;
        Oklab colour;
    };

    // Without inks it chooses its own.
    Animator(Model model, const Camera& camera, const std::optional<Inks>& inks);

    // One whole loop in equal steps, so that the last frame leads to the first.
    [[nodiscard]] Scene animate(int steps) const;
    // What to paint at a phase of the loop, in order.
    [[nodiscard]] std::vector<LitFacet> shoot(double phase) const;

    [[nodiscard]] const Model& model() const { return model_; }
    [[nodiscard]] const Camera& camera() const { return camera_; }

private:
    Model model_;
    Camera camera_;
    std::optional<Inks> inks_;
    Lighting lighting_;
    std::vector<std::vector<VisibleSide>> sides_;  // of each mesh
};

}  // namespace tribeam
