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

constexpr double screen_centre = 128;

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

Point pixel_of(const glm::dvec3& on_screen) {
    const auto pixel = [](double place) {
        return static_cast<std::uint8_t>(std::lround(std::clamp(screen_centre + place, 0.0, 255.0)));
    };
    return {.x = pixel(on_screen.x), .y = pixel(-on_screen.y)};
}

Camera::Camera(const Model& model, const View& view) : view_{view} {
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
    scale_ = reach_pixels / std::max(reach.x, reach.y);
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
    return (turned / std::max(1 - turned.z * nearness_, nearest) - offset_) * scale_;
}

glm::dvec3 Camera::towards_light() const {
    const auto [x, y, z] = view_.light;
    return glm::normalize(glm::dvec3{x, y, z});
}

}  // namespace tribeam
