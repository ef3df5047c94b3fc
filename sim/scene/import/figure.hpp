#pragma once

#include "scene/import/model_contents.hpp"
#include "scene/import/read_model.hpp"
#include "scene/import/rig.hpp"

namespace tribeam {

// A model as plain data, which can pass from one process to another.
struct Figure {
    std::string name;
    UpAxis up = UpAxis::y;
    Mesh mesh{};
    Rigging rigging{};
    std::vector<std::size_t> sources{};  // which of the rig's vertices each of the mesh's is
    glm::dvec3 origin{0};                // of the rig's vertices

    // The mesh's vertices at a phase of the rig's animation, or at rest. Throws InputError.
    [[nodiscard]] Vertices vertices(const Rig& rig, std::optional<double> phase) const;
    [[nodiscard]] glm::dvec3 upright(const glm::dvec3& point) const;
};

// Splits the polygons, colours them, and joins the faces that touch. Throws InputError.
Figure build_figure(ModelContents contents, UpAxis up, ModelFiles& files);

// With the figure's motion and cameras.
Model model_of(Figure figure);

}  // namespace tribeam
