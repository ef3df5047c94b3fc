#include "scene/compiler/camera.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/trigonometric.hpp>
#include <limits>

#include "base/input_error.hpp"

namespace tribeam {
namespace {

constexpr double fitted_share = 15.0 / 16;  // of the screen's width or height
constexpr double least_area = 1e-4;         // in pixels

// The fit is the same for any number of steps. The screen's margin covers the moments between these.
constexpr int fitted_phases = 360;

struct Box {
    glm::dvec3 low{std::numeric_limits<double>::max()};
    glm::dvec3 high{std::numeric_limits<double>::lowest()};

    void include(const glm::dvec3& point) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    [[nodiscard]] glm::dvec3 centre() const { return (low + high) / 2.0; }
};

void at_phases(int count, const auto& visit) {
    for (int i = 0; i < count; ++i) visit(static_cast<double>(i) / count);
}

}  // namespace

Camera::Camera(const Model& model, const View& view, const Screen& screen)
    : view_{view}, raster_{.screen = screen, .crops = view.zoom > 1 || view.centre} {
    const int shapes = model.motion ? fitted_phases : 1;
    Box space;
    at_phases(shapes, [&](double phase) {
        for (const glm::dvec3& vertex : model.pose(phase).vertices) space.include(vertex);
    });
    pivot_ = space.centre();
    radius_ = glm::distance(space.high, pivot_);
    if (radius_ == 0) throw InputError{model.source, "the model has no size while it moves"};
    if (view.perspective) nearness_ = std::sin(glm::radians(*view.perspective) / 2);

    Box swept;
    at_phases(fitted_phases, [&](double phase) {
        for (const glm::dvec3& vertex : turned(model.pose(phase).vertices, phase))
            swept.include(on_screen(vertex));
    });
    offset_ = swept.centre();
    const glm::dvec3 reach = swept.high - offset_;
    const glm::dvec2 room = raster_.half_size() * fitted_share;
    scale_ = std::min(room.x / reach.x, room.y / reach.y) * view.zoom;
    if (view.centre) centre_ = raster_.place_of({(*view.centre)[0], (*view.centre)[1]});
}

Camera Camera::shrunk(double factor) const {
    Camera camera = *this;
    camera.scale_ *= factor;
    return camera;
}

Vertices Camera::turned(Vertices vertices, double phase) const {
    const auto rotation = [](double degrees, const glm::dvec3& axis) {
        return glm::dmat3{glm::rotate(glm::dmat4{1}, glm::radians(degrees), axis)};
    };
    const auto [x, y, z] = view_.spin;
    const double turn = 360 * phase;
    const glm::dmat3 all = rotation(view_.tilt, {1, 0, 0}) * rotation(z * turn, {0, 0, 1}) *
                           rotation(x * turn, {1, 0, 0}) * rotation(view_.yaw + y * turn, {0, 1, 0}) /
                           radius_;
    for (glm::dvec3& vertex : vertices) vertex = all * (vertex - pivot_);
    return vertices;
}

glm::dvec3 Camera::on_screen(const glm::dvec3& turned) const {
    constexpr double nearest = 0.01;
    return (turned / std::max(1 - turned.z * nearness_, nearest) - offset_) * scale_ + centre_;
}

std::vector<Facet> Camera::facets(const std::vector<Face>& faces, const std::vector<VisibleSide>& sides,
                                  const Vertices& turned) const {
    const glm::dvec3 towards_light =
        glm::normalize(glm::dvec3{view_.light[0], view_.light[1], view_.light[2]});
    std::vector<Facet> facets;
    for (std::uint32_t i = 0; i < faces.size(); ++i) {
        const Face& face = faces[i];
        const std::array corners{on_screen(turned[face[0]]), on_screen(turned[face[1]]),
                                 on_screen(turned[face[2]])};
        const glm::dvec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
        const double side = normal.z > 0 ? 1 : -1;
        const VisibleSide seen = normal.z > 0 ? VisibleSide::anticlockwise : VisibleSide::clockwise;
        if (glm::length(normal) < least_area) {
            facets.push_back(sliver_after(facets, corners, i));
        } else if (sides[i] == seen || sides[i] == VisibleSide::both) {
            const double cosine = side * glm::dot(glm::normalize(area_vector(face, turned)), towards_light);
            facets.push_back({corners, side * glm::normalize(normal), i, cosine});
        }
    }
    return facets;
}

}  // namespace tribeam
