#include "scene/turntable.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/trigonometric.hpp>
#include <limits>

namespace tribeam {
namespace {

constexpr double screen_centre = 128;
constexpr double reach_pixels = 120;  // from the centre
constexpr double tilt = glm::radians(25.0);
constexpr double first_angle = glm::radians(-35.0);  // the front and one side

glm::dvec3 box_centre(std::span<const glm::dvec3> vertices) {
    glm::dvec3 low = vertices.front();
    glm::dvec3 high = low;
    for (const glm::dvec3& vertex : vertices) {
        low = glm::min(low, vertex);
        high = glm::max(high, vertex);
    }
    return (low + high) / 2.0;
}

}  // namespace

Point pixel_of(const glm::dvec3& in_view) {
    return {.x = static_cast<std::uint8_t>(std::lround(screen_centre + in_view.x)),
            .y = static_cast<std::uint8_t>(std::lround(screen_centre - in_view.y))};
}

Turntable::Turntable(std::span<const glm::dvec3> vertices) : fitted_{vertices.begin(), vertices.end()} {
    const glm::dvec3 centre = box_centre(vertices);

    // Each vertex goes round a circle, which the tilt shows as an ellipse.
    double half_width = 0;
    double top = std::numeric_limits<double>::lowest();
    double bottom = std::numeric_limits<double>::max();
    for (glm::dvec3& vertex : fitted_) {
        vertex -= centre;
        const double radius = std::hypot(vertex.x, vertex.z);
        half_width = std::max(half_width, radius);
        top = std::max(top, vertex.y * std::cos(tilt) + radius * std::sin(tilt));
        bottom = std::min(bottom, vertex.y * std::cos(tilt) - radius * std::sin(tilt));
    }

    const glm::dvec3 middle{0, (top + bottom) / 2 / std::cos(tilt), 0};
    const double scale = reach_pixels / std::max(half_width, (top - bottom) / 2);
    for (glm::dvec3& vertex : fitted_) vertex = (vertex - middle) * scale;
}

std::vector<glm::dvec3> Turntable::pose(double turns) const {
    const glm::dmat4 tilted = glm::rotate(glm::dmat4{1}, tilt, {1, 0, 0});
    const glm::dmat3 view{glm::rotate(tilted, first_angle + glm::radians(360 * turns), {0, 1, 0})};
    std::vector<glm::dvec3> posed(fitted_.size());
    std::ranges::transform(fitted_, posed.begin(), [&](const glm::dvec3& vertex) { return view * vertex; });
    return posed;
}

}  // namespace tribeam
