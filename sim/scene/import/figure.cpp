#include "scene/import/figure.hpp"

#include <algorithm>
#include <cmath>
#include <glm/matrix.hpp>
#include <map>
#include <memory>

#include "scene/import/polygon.hpp"
#include "scene/import/surface_colours.hpp"

namespace tribeam {
namespace {

// The animation is sampled at this many moments. A prime number seldom keeps in step with its keys.
constexpr int sampled_moments = 37;

void check_finite(const std::string& name, const glm::dvec3& vertex) {
    if (!std::isfinite(glm::dot(vertex, vertex)))
        throw InputError{name, "a vertex has a coordinate that is NaN or infinite"};
}

// Counted through the parts, because a small file can use one shape many times.
void check_parts(const ModelContents& contents, const ModelFiles& files) {
    std::size_t triangles = 0;
    std::size_t vertices = 0;
    for (const Rigging::Part& part : contents.rigging.parts) {
        triangles += contents.surfaces[part.shape].triangles;
        vertices += contents.rigging.shapes[part.shape].vertices.size();
    }
    check_model_size(triangles, vertices, files);
    if (triangles == 0) throw files.fault(no_faces);
}

class FigureBuilder {
public:
    FigureBuilder(const ModelContents& contents, Figure& figure, ModelFiles& files)
        : contents_{contents}, figure_{figure}, files_{files} {
        for (glm::dvec3& vertex : at_rest_) vertex = figure.upright(vertex);
        if (rig_.moves_parts()) mark_paths();
    }

    void build() {
        const std::vector<glm::dmat4> placed = rig_.placements(std::nullopt);
        std::size_t first_vertex = 0;
        for (const Rigging::Part& part : contents_.rigging.parts) {
            const Surface& surface = contents_.surfaces[part.shape];
            const bool is_mirrored = glm::determinant(placed[part.node] * glm::dmat4{part.within_node}) < 0;
            for (const Surface::Polygon& polygon : surface.polygons)
                add(surface, polygon, first_vertex, is_mirrored);
            first_vertex += contents_.rigging.shapes[part.shape].vertices.size();
        }
        Mesh& mesh = figure_.mesh;
        if (mesh.faces.empty()) throw files_.fault("every face of the model is wholly transparent");
        if (!mesh.glows.empty()) mesh.glows.resize(mesh.faces.size());

        mesh.vertices = figure_.vertices(rig_, std::nullopt);
        // A model that grows from nothing is taken at a moment when it has a size.
        for (int moment = sampled_moments; moment >= 0 && rig_.is_animated() && area_of(mesh) == 0; --moment)
            mesh.vertices = figure_.vertices(rig_, static_cast<double>(moment) / sampled_moments);
        if (area_of(mesh) == 0) throw files_.fault("the model has no size: no face has an area");
    }

private:
    // Gives each vertex a blend of its places through the animation.
    void mark_paths() {
        paths_.resize(at_rest_.size());
        for (int moment = 0; moment <= sampled_moments; ++moment) {
            const Vertices all = rig_.vertices(static_cast<double>(moment) / sampled_moments);
            for (std::size_t i = 0; i < all.size(); ++i) paths_[i] += all[i] * std::sqrt(moment + 2.0);
        }
    }

    void add(const Surface& surface, const Surface::Polygon& polygon, std::size_t first_vertex,
             bool is_mirrored) {
        Vertices outline;
        for (std::size_t corner = polygon.first_corner; corner < polygon.end_corner; ++corner)
            check_finite(figure_.name,
                         outline.emplace_back(at_rest_[first_vertex + surface.corners[corner]]));

        Mesh& mesh = figure_.mesh;
        for (Face corners : triangulate(outline)) {
            for (std::uint32_t& corner : corners) corner += polygon.first_corner;
            if (is_mirrored) std::ranges::reverse(corners);
            const auto paint = colours_.of(surface, contents_.finishes[polygon.finish], corners);
            if (!paint) continue;
            Face& face = mesh.faces.emplace_back();
            for (int i = 0; i < 3; ++i) face[i] = index_of(first_vertex + surface.corners[corners[i]]);
            mesh.colours.push_back(paint->colour);
            if (paint->glow) {
                mesh.glows.resize(mesh.faces.size());
                mesh.glows.back() = paint->glow;
            }
        }
    }

    // Vertices are one if they are in one place and move together.
    std::uint32_t index_of(std::size_t source) {
        const glm::dvec3& at = at_rest_[source];
        const glm::dvec3 path = paths_.empty() ? glm::dvec3{0} : paths_[source];
        check_finite(figure_.name, path);
        const auto [entry, is_new] =
            indices_.try_emplace({at.x, at.y, at.z, path.x, path.y, path.z}, figure_.sources.size());
        if (is_new) figure_.sources.push_back(source);
        return entry->second;
    }

    const ModelContents& contents_;
    Figure& figure_;
    ModelFiles& files_;
    Rig rig_{contents_.rigging};
    SurfaceColours colours_{contents_, files_};
    Vertices at_rest_ = rig_.vertices(std::nullopt);
    Vertices paths_;  // empty if nothing moves
    std::map<std::array<double, 6>, std::uint32_t> indices_;
};

ModelCamera camera_of(const Rigging::Camera& mount, const std::shared_ptr<const Figure>& figure,
                      const std::shared_ptr<const Rig>& usual_rig) {
    const std::shared_ptr<const Rig> rig = usual_rig->leaves_out_motion_of(mount.node)
                                               ? std::make_shared<const Rig>(figure->rigging, mount.node)
                                               : usual_rig;
    ModelCamera camera{mount.name, mount.lens, rig->keyed_seconds()};
    camera.viewpoint = [=](double phase) {
        const auto [eye, axes] = rig->viewpoint(mount, rig->keyed_phase(phase));
        return Viewpoint{figure->upright(eye),
                         {figure->upright(axes[0]), figure->upright(axes[1]), figure->upright(axes[2])}};
    };
    if (rig->moves_parts())
        camera.motion = [=](double phase) {
            return Pose{0, figure->vertices(*rig, rig->keyed_phase(phase))};
        };
    return camera;
}

}  // namespace

Vertices Figure::vertices(const Rig& rig, std::optional<double> phase) const {
    const Vertices all = rig.vertices(phase);
    Vertices kept(sources.size());
    for (std::size_t i = 0; i < kept.size(); ++i) {
        kept[i] = upright(origin + all[sources[i]]);
        check_finite(name, kept[i]);
    }
    return kept;
}

glm::dvec3 Figure::upright(const glm::dvec3& point) const {
    return up == UpAxis::z ? glm::dvec3{point.x, point.z, -point.y} : point;
}

Figure build_figure(ModelContents contents, UpAxis up, ModelFiles& files) {
    check_parts(contents, files);
    Figure figure{files.path().string(), up};
    figure.origin = contents.origin;
    FigureBuilder{contents, figure, files}.build();
    figure.rigging = std::move(contents.rigging);
    return figure;
}

Model model_of(Figure figure) {
    Model model{figure.name, {}};
    model.meshes.push_back(std::move(figure.mesh));
    // The functions keep the figure alive, for the rig to refer to.
    const auto kept = std::make_shared<const Figure>(std::move(figure));
    const auto rig = std::make_shared<const Rig>(kept->rigging);
    if (rig->is_animated()) model.motion = [=](double phase) { return Pose{0, kept->vertices(*rig, phase)}; };
    for (const Rigging::Camera& mount : kept->rigging.cameras)
        model.cameras.push_back(camera_of(mount, kept, rig));
    return model;
}

}  // namespace tribeam
