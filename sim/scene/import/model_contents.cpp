#include "scene/import/model_contents.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "scene/import/read_model.hpp"

namespace tribeam {
namespace {

constexpr std::size_t max_polygon_corners = 10'000;
constexpr std::size_t max_model_vertices = 4 * max_model_faces;

}  // namespace

std::string no_such_vertex(double vertex, std::size_t vertices) {
    return fmt::format("a face uses vertex {}, but there are only {}", vertex, vertices);
}

void Surface::end_polygon(std::size_t finish, const ModelFiles& files) {
    const std::size_t first = polygons.empty() ? 0 : polygons.back().end_corner;
    const std::size_t count = corners.size() - first;
    if (count > max_polygon_corners)
        throw files.fault(fmt::format("a face has more than the limit of {} corners", max_polygon_corners));
    if (count < 3) {
        corners.resize(first);
        tints.resize(std::min(tints.size(), first));
        uvs.resize(std::min(uvs.size(), first));
        return;
    }
    polygons.push_back({first, corners.size(), finish});
    triangles += count - 2;
    check_model_size(triangles, 0, files);
}

namespace {

// A rig holds floats. A surveyed model lies millions of units from 0, where those would lose its detail.
glm::dvec3 origin_for(const Vertices& vertices) {
    constexpr double farthest_in_sizes = 100;
    if (vertices.empty()) return {};
    const glm::dvec3 first = vertices.front();
    const bool is_far = std::ranges::all_of(vertices, [&](const glm::dvec3& vertex) {
        return glm::length(vertex - first) * farthest_in_sizes < glm::length(first);
    });
    return is_far ? first : glm::dvec3{};
}

}  // namespace

ModelContents single_shape(const Vertices& vertices, Surface surface, std::vector<Finish> finishes) {
    ModelContents contents;
    contents.rigging.nodes.emplace_back();
    contents.rigging.parts.emplace_back();
    contents.origin = origin_for(vertices);
    Rigging::Shape& shape = contents.rigging.shapes.emplace_back();
    for (const glm::dvec3& vertex : vertices) shape.vertices.emplace_back(vertex - contents.origin);
    contents.surfaces.push_back(std::move(surface));
    contents.finishes = std::move(finishes);
    return contents;
}

void settle_tints(std::vector<glm::vec4>& tints, const glm::vec4& plain) {
    // Colours from 0 to 1 sometimes overshoot a little.
    const bool are_bytes = std::ranges::any_of(tints, [](const glm::vec4& tint) {
        return std::max({tint.r, tint.g, tint.b}) >= 2;
    });
    for (glm::vec4& tint : tints)
        tint = tint == no_tint ? plain : glm::vec4{glm::vec3{tint} / (are_bytes ? 255.0F : 1.0F), 1};
}

void check_model_size(std::size_t triangles, std::size_t vertices, const ModelFiles& files) {
    if (triangles <= max_model_faces && vertices <= max_model_vertices) return;
    throw files.fault(fmt::format("more than the limit of {} triangles or {} vertices", max_model_faces,
                                  max_model_vertices));
}

}  // namespace tribeam
