#include "scene/import/read_model.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "scene/import/profile.hpp"
#include "scene/import/read_mesh.hpp"
#include "scene/import/series.hpp"

namespace tribeam {
namespace {

// The farthest that a vertex moves. Between different meshes, that a corner of the box round them does.
double distance_between(const Pose& first, const Pose& second) {
    const auto box_of = [](const Vertices& vertices) {
        Vertices box(2, vertices.front());
        for (const glm::dvec3& vertex : vertices) box = {glm::min(box[0], vertex), glm::max(box[1], vertex)};
        return box;
    };
    const bool same_mesh = first.mesh == second.mesh;
    const Vertices from = same_mesh ? first.vertices : box_of(first.vertices);
    const Vertices to = same_mesh ? second.vertices : box_of(second.vertices);
    double farthest = 0;
    for (std::size_t i = 0; i < from.size(); ++i)
        farthest = std::max(farthest, glm::distance(from[i], to[i]));
    return farthest;
}

// A motion that ends far from its start is played forth and back.
void join_loop(Model& model) {
    constexpr int moments = 32;
    constexpr double strides_to_a_jump = 2.5;
    const Pose start = model.pose(0);
    Pose last = start;
    double longest_stride = 0;
    for (int moment = 1; moment <= moments; ++moment) {
        Pose next = model.pose(static_cast<double>(moment) / moments);
        longest_stride = std::max(longest_stride, distance_between(last, next));
        last = std::move(next);
    }
    if (distance_between(last, start) <= strides_to_a_jump * longest_stride) return;
    model.motion = [forth = model.motion](double phase) { return forth(1 - std::abs(2 * phase - 1)); };
}

}  // namespace

bool is_model_file(const std::filesystem::path& path) {
    return is_profile_file(path) || is_mesh_file(path);
}

Model read_model(const std::filesystem::path& path, const ModelOptions& options, const Warn& warn) {
    if (is_profile_file(path)) {
        if (options.up || options.series)
            warn(path.string() + ": --up and --series are ignored for a profile");
        return read_profile(path, options);
    }
    if (options.sweep || options.meridians)
        warn(path.string() + ": --sweep and --meridians are ignored for a mesh");
    Model model = options.series ? read_series(path, options.up, warn) : read_mesh(path, options.up, warn);
    if (model.motion) join_loop(model);
    return model;
}

}  // namespace tribeam
