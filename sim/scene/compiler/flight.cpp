#include "scene/compiler/flight.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "base/input_error.hpp"
#include "base/text.hpp"

namespace tribeam {
namespace {

// Faces are cut this many lines from the camera's axis. Within that, one triangle is cheaper than its pieces.
constexpr double guard_band = 30'000;
constexpr double least_nearest = 1e-6;
// A face is a line if its area is less than this share of a square on one of its sides.
constexpr double least_breadth = 1e-7;
// Unlike the usual light, this one gives a floor, a ceiling and four walls six different shades.
constexpr std::array<double, 3> usual_world_light{-0.5, 0.85, 0.17};

const ModelCamera& camera_named(const Model& model, const std::string& name) {
    if (model.cameras.empty()) throw InputError{model.source, "the model has no camera for --camera"};
    if (name.empty()) return model.cameras.front();
    const auto camera = std::ranges::find(model.cameras, name, &ModelCamera::name);
    if (camera != model.cameras.end()) return *camera;
    throw InputError{model.source, fmt::format("no camera is called \"{}\"; the model has {}",
                                               printable(name, 80), camera_names(model))};
}

// Signed, as seen from the origin. Van Oosterom and Strackee (1983).
double solid_angle(const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c) {
    const glm::dvec3 length{glm::length(a), glm::length(b), glm::length(c)};
    return 2 * std::atan2(glm::dot(a, glm::cross(b, c)),
                          length.x * length.y * length.z +
                              glm::dot(length, {glm::dot(b, c), glm::dot(c, a), glm::dot(a, b)}));
}

// By each shell's number, whether the origin is inside it. Its faces then fill the whole view.
std::vector<bool> entered_shells(const std::vector<Face>& faces, const std::vector<std::uint32_t>& shells,
                                 const Vertices& at) {
    std::vector<double> angles(std::ranges::max(shells) + 1);
    for (std::size_t i = 0; i < faces.size(); ++i) {
        if (shells[i] != 0 && !is_collapsed(faces[i]))
            angles[shells[i]] += solid_angle(at[faces[i][0]], at[faces[i][1]], at[faces[i][2]]);
    }
    std::vector<bool> entered(angles.size());
    std::transform(angles.begin(), angles.end(), entered.begin(),
                   [](double angle) { return std::abs(angle) > std::numbers::pi; });
    return entered;
}

}  // namespace

std::string camera_names(const Model& model) {
    constexpr std::size_t most_listed = 12;
    std::vector<std::string> names;
    for (std::size_t i = 0; i < std::min(model.cameras.size(), most_listed); ++i)
        names.push_back('"' + printable(model.cameras[i].name, 80) + '"');
    if (model.cameras.size() > most_listed)
        names.push_back(fmt::format("and {} more", model.cameras.size() - most_listed));
    return fmt::format("{}", fmt::join(names, ", "));
}

Flight::Flight(const Model& model, const View& view, const Screen& screen)
    : camera_{camera_named(model, view.camera.value_or(""))},
      raster_{.screen = screen, .crops = true, .has_depth_in_pixels = camera_.lens.is_parallel},
      scale_{raster_.half_size().y / camera_.lens.half_height * view.zoom} {
    if (!std::isfinite(scale_) || scale_ <= 0 || !std::isfinite(camera_.lens.nearest))
        throw InputError{model.source, fmt::format("camera \"{}\" has no usable field of view",
                                                   printable(camera_.name, 80))};
    camera_.lens.nearest = std::max(camera_.lens.nearest, least_nearest);
    if (view.centre) centre_ = raster_.place_of({(*view.centre)[0], (*view.centre)[1]});
    const auto [x, y, z] = view.light == View{}.light ? usual_world_light : view.light;
    towards_light_ = glm::normalize(glm::dvec3{x, y, z});

    std::vector<Scenery> scenery;
    scenery.reserve(model.meshes.size());
    for (const Mesh& mesh : model.meshes)
        scenery.push_back({visible_sides(mesh), closed_shells(mesh), collapses_of(mesh)});
    scenery_ = std::make_shared<const std::vector<Scenery>>(std::move(scenery));
}

Flight Flight::coarsened(double lines) const {
    Flight flight = *this;
    flight.least_detail_ = lines;
    return flight;
}

Shot Flight::shoot(const Model& model, double phase) const {
    const auto [eye, axes] = camera_.viewpoint(phase);
    if (!std::isfinite(glm::dot(eye, axes[0])))
        throw InputError{model.source, fmt::format("camera \"{}\" has no place or no direction",
                                                   printable(camera_.name, 80))};
    Pose pose = camera_.motion ? camera_.motion(phase) : Pose{0, model.meshes.front().vertices};
    Vertices& at = pose.vertices;
    std::vector<unsigned> passed;
    passed.reserve(at.size());
    for (glm::dvec3& vertex : at) {
        vertex = (vertex - eye) * axes;
        passed.push_back(edges_passed(vertex));
    }
    const Scenery& scenery = (*scenery_)[pose.mesh];
    const std::vector<Face> faces = coarse_faces(model.meshes[pose.mesh], scenery, at);
    const std::vector<bool> entered = entered_shells(faces, scenery.shells, at);
    const glm::dvec3 towards_light = towards_light_ * axes;
    const bool is_parallel = camera_.lens.is_parallel;

    Shot shot{pose.mesh, {}};
    for (std::uint32_t i = 0; i < faces.size(); ++i) {
        const auto [a, b, c] = faces[i];
        if ((passed[a] & passed[b] & passed[c]) != 0 || is_collapsed(faces[i])) continue;
        const glm::dvec3 area = area_vector(faces[i], at);
        const bool is_line = glm::length(area) <= least_breadth * glm::dot(at[b] - at[a], at[b] - at[a]);
        const bool is_anticlockwise = (is_parallel ? area.z : -glm::dot(area, at[a])) > 0;
        const VisibleSide hidden = is_anticlockwise ? VisibleSide::clockwise : VisibleSide::anticlockwise;
        // A parallel view may start inside a shell that its eye is not in.
        if (scenery.sides[i] == hidden && !entered[scenery.shells[i]] && !is_parallel && !is_line) continue;

        const glm::dvec3 normal = glm::normalize(is_anticlockwise ? area : -area);
        const glm::dvec3 screen_normal =
            is_parallel ? normal : glm::dvec3{normal.x, normal.y, -glm::dot(normal, at[a])};
        for (const auto& corners : fan_of(in_view({at[a], at[b], at[c]}))) {
            shot.facets.push_back(is_line
                                      ? sliver_after(shot.facets, corners, i)
                                      : Facet{corners, screen_normal, i, glm::dot(normal, towards_light)});
        }
    }
    return shot;
}

std::vector<Face> Flight::coarse_faces(const Mesh& mesh, const Scenery& scenery, const Vertices& at) const {
    if (least_detail_ == 0) return mesh.faces;
    std::vector<std::uint32_t> heirs(at.size());
    std::iota(heirs.begin(), heirs.end(), 0);
    for (auto collapse = scenery.collapses.rbegin(); collapse != scenery.collapses.rend(); ++collapse) {
        const double distance = camera_.lens.is_parallel ? 1
                                                         : std::min(glm::length(at[collapse->vertex]),
                                                                    glm::length(at[collapse->into]));
        if (collapse->error * scale_ < least_detail_ * distance)
            heirs[collapse->vertex] = heirs[collapse->into];
    }
    std::vector<Face> faces = mesh.faces;
    for (Face& face : faces) face = {heirs[face[0]], heirs[face[1]], heirs[face[2]]};
    return faces;
}

// A bit for the near plane and for each of the screen's edges, set if the vertex is beyond it.
unsigned Flight::edges_passed(const glm::dvec3& vertex) const {
    constexpr double rounding = 2;
    const double distance = camera_.lens.is_parallel ? 1 : -vertex.z;
    const glm::dvec2 place = glm::dvec2{vertex} * scale_ + glm::dvec2{centre_} * distance;
    const glm::dvec2 edge = (raster_.half_size() + rounding) * distance;
    unsigned bits = 0;
    for (const bool is_beyond : {-vertex.z<camera_.lens.nearest, place.x> edge.x, -place.x > edge.x,
                                 place.y > edge.y, -place.y > edge.y})
        bits = 2 * bits + (is_beyond ? 1 : 0);
    return bits;
}

// The part beyond the near plane and within the guard band, in screen space.
ConvexPolygon Flight::in_view(ConvexPolygon polygon) const {
    const bool is_parallel = camera_.lens.is_parallel;
    const double reach = guard_band / scale_;
    polygon = clipped(polygon, {0, 0, -camera_.lens.nearest}, {0, 0, -1});
    for (const glm::dvec3& out : {glm::dvec3{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}}) {
        polygon = is_parallel ? clipped(polygon, out * reach, -out)
                              : clipped(polygon, {}, glm::dvec3{0, 0, -reach} - out);
    }
    for (glm::dvec3& corner : polygon)
        corner = (is_parallel ? corner : glm::dvec3{corner.x, corner.y, 1} / -corner.z) * scale_ + centre_;
    return polygon;
}

}  // namespace tribeam
