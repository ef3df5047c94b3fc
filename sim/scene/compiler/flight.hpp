#pragma once

#include <memory>

#include "scene/compiler/collapses.hpp"
#include "scene/compiler/raster.hpp"
#include "scene/compiler/sidedness.hpp"
#include "scene/compiler/view.hpp"
#include "scene/shapes/convex.hpp"

namespace tribeam {

// The facets in view at one moment, of one of a model's meshes.
struct Shot {
    std::size_t mesh = 0;
    std::vector<Facet> facets;
};

// In quotes, for a message.
std::string camera_names(const Model& model);

// Shows a model through one of its own cameras, moving or not.
class Flight {
public:
    // Throws InputError if the model lacks the camera that the view names.
    Flight(const Model& model, const View& view, const Screen& screen);

    // It leaves out detail that is smaller than so many lines where it is seen, so far things lose the most.
    [[nodiscard]] Flight coarsened(double lines) const;

    [[nodiscard]] const ModelCamera& camera() const { return camera_; }
    [[nodiscard]] const Raster& raster() const { return raster_; }

    // The model must be the one that the flight was made for.
    [[nodiscard]] Shot shoot(const Model& model, double phase) const;

private:
    // What is worked out once for a mesh.
    struct Scenery {
        std::vector<VisibleSide> sides;
        std::vector<std::uint32_t> shells;
        std::vector<Collapse> collapses;
    };

    // In all three, vertices are measured from the eye along the camera's axes.
    [[nodiscard]] std::vector<Face> coarse_faces(const Mesh& mesh, const Scenery& scenery,
                                                 const Vertices& at) const;
    [[nodiscard]] unsigned edges_passed(const glm::dvec3& vertex) const;
    [[nodiscard]] ConvexPolygon in_view(ConvexPolygon polygon) const;

    ModelCamera camera_;
    Raster raster_;
    double scale_ = 1;     // lines for a unit, at a distance of 1
    glm::dvec3 centre_{};  // where the camera's axis meets the screen
    glm::dvec3 towards_light_{};
    double least_detail_ = 0;
    std::shared_ptr<const std::vector<Scenery>> scenery_;
};

}  // namespace tribeam
