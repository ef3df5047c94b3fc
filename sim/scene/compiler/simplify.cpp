#include "scene/compiler/simplify.hpp"

#include <meshoptimizer.h>

#include <algorithm>
#include <map>

#include "base/colours.hpp"
#include "scene/compiler/sidedness.hpp"

namespace tribeam {
namespace {

// Errors are shares of the mesh's size.
constexpr float any_error = 1;
constexpr float error_unseen = 0.01F;

struct Attempt {
    std::vector<Face> faces;
    float error = 0;
};

// A mesh as meshoptimizer takes it. It keeps the seams where two vertices are in one place.
class Surface {
public:
    // Faces in different groups get vertices of their own.
    Surface(const Mesh& mesh, const std::vector<Face>& faces, const std::vector<int>& groups) {
        std::vector<std::map<int, unsigned>> copies(mesh.vertices.size());
        // Floats would lose a small model that is far from the origin.
        const glm::dvec3 origin = mesh.vertices.front();
        for (std::size_t i = 0; i < faces.size(); ++i) {
            for (const std::uint32_t vertex : faces[i]) {
                const auto [copy, is_new] = copies[vertex].try_emplace(groups[i], originals_.size());
                if (is_new) {
                    originals_.push_back(vertex);
                    positions_.emplace_back(mesh.vertices[vertex] - origin);
                }
                indices_.push_back(copy->second);
            }
        }
    }

    [[nodiscard]] Attempt collapse_edges(std::size_t faces) const {
        std::vector<unsigned> kept(indices_.size());
        float error = 0;
        kept.resize(meshopt_simplify(kept.data(), indices_.data(), indices_.size(), &positions_[0].x,
                                     positions_.size(), sizeof(glm::vec3),
                                     std::min(3 * faces, indices_.size()), any_error, 0, &error));
        return {faces_of(kept), error};
    }

    // Coarser, but nothing holds it up: it merges the vertices in each cell of a grid.
    [[nodiscard]] Attempt cluster_vertices(std::size_t faces) const {
        std::vector<unsigned> kept(indices_.size());
        float error = 0;
        kept.resize(meshopt_simplifySloppy(kept.data(), indices_.data(), indices_.size(), &positions_[0].x,
                                           positions_.size(), sizeof(glm::vec3),
                                           std::min(3 * faces, indices_.size()), any_error, &error));
        return {faces_of(kept), error};
    }

private:
    [[nodiscard]] std::vector<Face> faces_of(const std::vector<unsigned>& indices) const {
        std::vector<Face> faces(indices.size() / 3);
        for (std::size_t i = 0; i < indices.size(); ++i) faces[i / 3][i % 3] = originals_[indices[i]];
        return faces;
    }

    std::vector<glm::vec3> positions_;
    std::vector<std::uint32_t> originals_;
    std::vector<unsigned> indices_;
};

// Lines, a face's second copy for its other side, and mixed winding would each pin vertices in place.
std::vector<std::size_t> distinct_faces(const Mesh& mesh) {
    std::vector<std::pair<Face, std::size_t>> sorted;
    for (std::size_t i = 0; i < mesh.faces.size(); ++i) {
        if (!is_collapsed(mesh.faces[i])) std::ranges::sort(sorted.emplace_back(mesh.faces[i], i).first);
    }
    std::ranges::sort(sorted);
    std::vector<std::size_t> distinct;
    for (std::size_t i = 0; i < sorted.size(); ++i) {
        if (i == 0 || sorted[i].first != sorted[i - 1].first) distinct.push_back(sorted[i].second);
    }
    std::ranges::sort(distinct);
    return distinct;
}

}  // namespace

Mesh simplified(const Mesh& mesh, std::size_t faces, Recolouring recolouring) {
    if (mesh.faces.size() <= faces) return mesh;

    std::vector<Face> clean;
    std::vector<int> inks;
    for (const std::size_t i : distinct_faces(mesh)) {
        clean.push_back(mesh.faces[i]);
        inks.push_back(nearest_firmware_colour(mesh.colours[i].r, mesh.colours[i].g, mesh.colours[i].b));
    }
    wind_alike(clean);

    const auto is_enough = [&](const Attempt& attempt) {
        return !attempt.faces.empty() && attempt.faces.size() <= faces + faces / 8;
    };
    const Surface welded{mesh, clean, std::vector<int>(clean.size())};
    Attempt best = welded.collapse_edges(faces);
    if (!is_enough(best)) {
        if (Attempt coarse = welded.cluster_vertices(faces); is_enough(coarse)) best = std::move(coarse);
    }
    // The borders between colours are kept, unless that costs too much of the shape.
    if (std::ranges::count(inks, inks.front()) < std::ssize(inks)) {
        Attempt seamed = Surface{mesh, clean, inks}.collapse_edges(faces);
        if (is_enough(seamed) && seamed.error <= 1.5F * best.error + error_unseen) best = std::move(seamed);
    }
    if (best.faces.empty()) return mesh;
    return recoloured(mesh, best.faces, recolouring);
}

}  // namespace tribeam
