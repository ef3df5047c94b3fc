#include "scene/import/profile.hpp"

#include <fmt/core.h>

#include <cmath>
#include <glm/trigonometric.hpp>
#include <map>

#include "scene/lists/triangle_list.hpp"

namespace tribeam {
namespace {

enum Column : std::size_t { radius, height };
constexpr std::array<CsvColumn, 2> columns{{{"radius"}, {"height"}}};

constexpr int default_meridians = 16;
constexpr double largest_coordinate = 1e12;

Mesh revolve(const std::vector<glm::dvec2>& points, double sweep, int meridians) {
    Mesh mesh;
    std::map<std::array<double, 3>, std::uint32_t> indices;
    const auto vertex = [&](const glm::dvec2& point, int meridian) {
        // The last meridian of a whole turn is the first, exactly.
        const double angle = glm::radians(std::fmod(sweep * meridian / meridians, 360));
        const glm::dvec3 at{point.x * std::cos(angle), point.y, -point.x * std::sin(angle)};
        const auto [entry, is_new] = indices.try_emplace({at.x, at.y, at.z}, mesh.vertices.size());
        if (is_new) mesh.vertices.push_back(at);
        return entry->second;
    };
    for (std::size_t i = 1; i < points.size(); ++i) {
        for (int meridian = 0; meridian < meridians; ++meridian) {
            const std::array quad{vertex(points[i - 1], meridian), vertex(points[i - 1], meridian + 1),
                                  vertex(points[i], meridian + 1), vertex(points[i], meridian)};
            for (const Face& face : {Face{quad[0], quad[1], quad[2]}, Face{quad[0], quad[2], quad[3]}}) {
                if (!is_collapsed(face)) mesh.faces.push_back(face);
            }
        }
    }
    mesh.colours.assign(mesh.faces.size(), glm::dvec3{1});
    return mesh;
}

}  // namespace

bool is_profile_file(const std::filesystem::path& path) {
    // One column is enough, so that a missing one is named as a profile's.
    return CsvTable::has_extension(path) && CsvTable::columns_named(path, columns) > 0 &&
           CsvTable::columns_named(path, triangle_list_columns) < 2;
}

std::vector<glm::dvec2> read_profile_points(const std::string& name, const Bytes& file,
                                            const PointLimit& limit) {
    CsvTable table{name, file, columns};
    std::vector<glm::dvec2> points;
    while (table.next_row()) {
        if (points.size() == limit.most) throw table.error(limit.cause);
        const double across = table.number(radius, -largest_coordinate, largest_coordinate);
        points.emplace_back(across, table.number(height, -largest_coordinate, largest_coordinate));
    }
    if (points.size() < 2) throw InputError{name, "a profile needs at least two points"};
    return points;
}

Model read_profile(const std::filesystem::path& path, const ModelOptions& options) {
    const std::string name = path.string();
    const int meridians = options.meridians.value_or(default_meridians);
    const PointLimit limit{
        max_model_faces / 2 / meridians + 1,
        fmt::format("with {} meridians, more than the limit of {} triangles", meridians, max_model_faces)};
    const std::vector<glm::dvec2> points =
        read_profile_points(name, read_file(path, CsvTable::max_file_bytes), limit);

    Model model{
        .source = name, .meshes{revolve(points, options.sweep.value_or(360), meridians)}, .files{path}};
    if (area_of(model.meshes.front()) == 0) {
        throw InputError{name,
                         "the solid has no surface: it needs two different points, not both on the axis, "
                         "a sweep above 0 and more than one meridian in a whole turn"};
    }
    return model;
}

}  // namespace tribeam
