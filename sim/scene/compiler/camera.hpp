#pragma once

#include "scene/compiler/raster.hpp"
#include "scene/compiler/sidedness.hpp"
#include "scene/compiler/view.hpp"

namespace tribeam {

// Shows a turning model. The usual fit is as large as stays on the screen through the whole loop.
class Camera {
public:
    // The model must have some size.
    Camera(const Model& model, const View& view, const Screen& screen = {});

    [[nodiscard]] Camera shrunk(double factor) const;
    [[nodiscard]] const Raster& raster() const { return raster_; }

    // Vertices as the viewer faces them at a phase of the loop, within a sphere of radius 1.
    [[nodiscard]] Vertices turned(Vertices vertices, double phase) const;
    [[nodiscard]] glm::dvec3 on_screen(const glm::dvec3& turned) const;
    // Those of the faces that show a visible side.
    [[nodiscard]] std::vector<Facet> facets(const std::vector<Face>& faces,
                                            const std::vector<VisibleSide>& sides,
                                            const Vertices& turned) const;

private:
    View view_;
    Raster raster_;
    glm::dvec3 pivot_{};
    double radius_ = 1;
    double nearness_ = 0;  // 1 / the eye's distance from the pivot
    glm::dvec3 offset_{};
    double scale_ = 1;
    glm::dvec3 centre_{};  // where the model's middle goes
};

}  // namespace tribeam
