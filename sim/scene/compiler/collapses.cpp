#include "scene/compiler/collapses.hpp"

#include <algorithm>
#include <cmath>
#include <glm/mat4x4.hpp>
#include <glm/matrix.hpp>
#include <limits>
#include <queue>

namespace tribeam {
namespace {

// Colours this far apart in sRGB have a border that counts as much as a rim.
constexpr double distinct_colours = 0.25;
// A share of an edge's length that counts as error. Without it a plain would gather into one vertex's fan.
constexpr double length_error = 0.002;

// The mean square of a point's distances from some planes.
class Quadric {
public:
    void add(const glm::dvec3& on_plane, const glm::dvec3& normal, double weight, double strength = 1) {
        if (glm::length(normal) == 0) return;
        const glm::dvec3 unit = glm::normalize(normal);
        const glm::dvec4 plane{unit, -glm::dot(unit, on_plane)};
        sum_ += glm::outerProduct(plane, plane) * (weight * strength);
        weight_ += weight;
    }

    void add(const Quadric& other) {
        sum_ += other.sum_;
        weight_ += other.weight_;
    }

    [[nodiscard]] double at(const glm::dvec3& point) const {
        const glm::dvec4 place{point, 1};
        return weight_ > 0 ? std::max(glm::dot(place, sum_ * place), 0.0) / weight_ : 0;
    }

private:
    glm::dmat4 sum_{0};
    double weight_ = 0;
};

class Collapser {
public:
    explicit Collapser(const Mesh& mesh) : at_{mesh.vertices}, faces_{mesh.faces}, vertices_(at_.size()) {
        // Far from the origin, the quadrics would cancel out their own digits.
        for (glm::dvec3& vertex : at_) vertex -= mesh.vertices.front();
        for (std::uint32_t i = 0; i < faces_.size(); ++i) {
            if (is_collapsed(faces_[i])) continue;
            const glm::dvec3 area = area_vector(faces_[i], at_);
            for (const std::uint32_t corner : faces_[i]) {
                vertices_[corner].faces.push_back(i);
                vertices_[corner].surface.add(at_[corner], area, glm::length(area));
            }
        }
        add_borders(mesh);
    }

    std::vector<Collapse> run() && {
        for (std::uint32_t vertex = 0; vertex < at_.size(); ++vertex) offer(vertex, false);
        std::vector<Collapse> done;
        while (!offers_.empty()) {
            const Offer next = offers_.top();
            offers_.pop();
            Collapse collapse = next.collapse;
            if (next.version != vertices_[collapse.vertex].version) continue;
            if (!next.is_checked && folds(collapse.vertex, collapse.into)) {
                offer(collapse.vertex, true);
                continue;
            }
            if (!done.empty()) collapse.error = std::max(collapse.error, done.back().error);
            done.push_back(collapse);
            apply(collapse);
        }
        return done;
    }

private:
    struct Vertex {
        std::vector<std::uint32_t> faces;
        Quadric surface;
        Quadric borders;
        int version = 0;  // older offers are void
    };

    struct Offer {
        Collapse collapse;
        int version = 0;
        bool is_checked = false;

        bool operator<(const Offer& other) const {
            return std::pair{collapse.error, collapse.vertex} >
                   std::pair{other.collapse.error, other.collapse.vertex};
        }
    };

    // A plane stands upright on each rim, and on each edge between two colours.
    void add_borders(const Mesh& mesh) {
        std::vector<std::pair<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t>> edges;
        for (std::uint32_t i = 0; i < faces_.size(); ++i) {
            for (std::size_t side = 0; side < 3 && !is_collapsed(faces_[i]); ++side)
                edges.emplace_back(std::minmax(faces_[i][side], faces_[i][(side + 1) % 3]), i);
        }
        std::ranges::sort(edges);
        const auto colour = [&](std::uint32_t face) { return mesh.glow(face).value_or(mesh.colours[face]); };
        for (std::size_t first = 0, end = 0; first < edges.size(); first = end) {
            while (end < edges.size() && edges[end].first == edges[first].first) ++end;
            const std::uint32_t face = edges[first].second;
            const std::uint32_t other = edges[end - 1].second;
            const glm::dvec3 normal = area_vector(faces_[face], at_);
            // A face that is stored again for its other side makes two faces at a rim.
            const bool is_rim = end - first != 2 || std::ranges::is_permutation(faces_[face], faces_[other]);
            const double contrast =
                is_rim ? 1 : std::min(glm::distance(colour(face), colour(other)) / distinct_colours, 1.0);
            const auto [from, to] = edges[first].first;
            const glm::dvec3 along = at_[to] - at_[from];
            for (const std::uint32_t vertex : {from, to}) {
                vertices_[vertex].borders.add(at_[vertex], glm::cross(along, normal),
                                              glm::length(along) * contrast, contrast * contrast);
            }
        }
    }

    [[nodiscard]] std::vector<std::uint32_t> neighbours(std::uint32_t vertex) const {
        std::vector<std::uint32_t> found;
        for (const std::uint32_t face : vertices_[vertex].faces) {
            if (is_collapsed(faces_[face])) continue;
            for (const std::uint32_t corner : faces_[face]) {
                if (corner != vertex) found.push_back(corner);
            }
        }
        std::ranges::sort(found);
        found.erase(std::unique(found.begin(), found.end()), found.end());
        return found;
    }

    // Whether a face would be turned over.
    [[nodiscard]] bool folds(std::uint32_t vertex, std::uint32_t into) const {
        return std::ranges::any_of(vertices_[vertex].faces, [&](std::uint32_t index) {
            Face moved = faces_[index];
            std::ranges::replace(moved, vertex, into);
            return !is_collapsed(moved) &&
                   glm::dot(area_vector(moved, at_), area_vector(faces_[index], at_)) <= 0;
        });
    }

    // The vertex's best collapse. Folds are slow to find, so they are looked for once one has turned up.
    void offer(std::uint32_t vertex, bool checks_folds) {
        Vertex& own = vertices_[vertex];
        ++own.version;
        Collapse best{vertex, vertex, std::numeric_limits<double>::max()};
        for (const std::uint32_t into : neighbours(vertex)) {
            const double length = glm::distance(at_[vertex], at_[into]);
            double error = std::sqrt(std::max(own.surface.at(at_[into]), own.borders.at(at_[into]))) +
                           length_error * length;
            if (checks_folds && error < best.error && folds(vertex, into)) error += length;
            if (error < best.error) best = {vertex, into, error};
        }
        if (best.into != vertex) offers_.push({best, own.version, checks_folds});
    }

    void apply(const Collapse& collapse) {
        const std::vector<std::uint32_t> touched = neighbours(collapse.vertex);
        Vertex& gone = vertices_[collapse.vertex];
        Vertex& heir = vertices_[collapse.into];
        heir.surface.add(gone.surface);
        heir.borders.add(gone.borders);
        for (const std::uint32_t face : gone.faces) {
            std::ranges::replace(faces_[face], collapse.vertex, collapse.into);
            heir.faces.push_back(face);
        }
        std::erase_if(heir.faces, [&](std::uint32_t face) { return is_collapsed(faces_[face]); });
        gone.faces = {};
        ++gone.version;
        for (const std::uint32_t vertex : touched) offer(vertex, false);
    }

    Vertices at_;
    std::vector<Face> faces_;
    std::vector<Vertex> vertices_;
    std::priority_queue<Offer> offers_;
};

}  // namespace

std::vector<Collapse> collapses_of(const Mesh& mesh) {
    return Collapser{mesh}.run();
}

}  // namespace tribeam
