#include "scene/sidedness.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <optional>
#include <utility>

namespace tribeam {
namespace {

// A face with a corner twice is a line, and would make a closed shell look open.
bool is_collapsed(const Face& face) {
    return face[0] == face[1] || face[1] == face[2] || face[2] == face[0];
}

class Neighbours {
public:
    explicit Neighbours(const std::vector<Face>& faces) {
        for (std::uint32_t face = 0; face < faces.size(); ++face) {
            if (is_collapsed(faces[face])) continue;
            for (int i = 0; i < 3; ++i) edges_.push_back({{faces[face][i], faces[face][(i + 1) % 3]}, face});
        }
        std::ranges::sort(edges_, {}, &Edge::ends);
    }

    // The face that runs back along an edge, if just one runs each way.
    [[nodiscard]] std::optional<std::uint32_t> across(std::uint32_t from, std::uint32_t to) const {
        return only_face_along({from, to}) ? only_face_along({to, from}) : std::nullopt;
    }

private:
    using Ends = std::pair<std::uint32_t, std::uint32_t>;
    struct Edge {
        Ends ends;
        std::uint32_t face;
    };

    [[nodiscard]] std::optional<std::uint32_t> only_face_along(Ends ends) const {
        const auto first = std::ranges::lower_bound(edges_, ends, {}, &Edge::ends);
        const auto last = std::ranges::upper_bound(edges_, ends, {}, &Edge::ends);
        return last - first == 1 ? std::optional{first->face} : std::nullopt;
    }

    std::vector<Edge> edges_;
};

// Of a closed shell: positive if it is wound anticlockwise from outside.
double signed_volume(const Mesh& mesh, const std::vector<std::uint32_t>& shell) {
    const glm::dvec3 apex = mesh.vertices[mesh.faces[shell.front()][0]];
    double volume = 0;
    for (const std::uint32_t face : shell) {
        const auto corner = [&](int i) { return mesh.vertices[mesh.faces[face][i]] - apex; };
        volume += glm::dot(corner(0), glm::cross(corner(1), corner(2))) / 6;
    }
    return volume;
}

}  // namespace

std::vector<VisibleSide> visible_sides(const Mesh& mesh) {
    const Neighbours neighbours{mesh.faces};
    std::vector<VisibleSide> sides(mesh.faces.size(), VisibleSide::both);
    std::vector<bool> reached(mesh.faces.size());

    for (std::uint32_t seed = 0; seed < mesh.faces.size(); ++seed) {
        if (reached[seed] || is_collapsed(mesh.faces[seed])) continue;
        reached[seed] = true;
        std::vector shell{seed};
        bool closed = true;
        for (std::size_t next = 0; next < shell.size(); ++next) {
            const Face& face = mesh.faces[shell[next]];
            for (int i = 0; i < 3; ++i) {
                const std::optional<std::uint32_t> neighbour = neighbours.across(face[i], face[(i + 1) % 3]);
                if (!neighbour) {
                    closed = false;
                } else if (!reached[*neighbour]) {
                    reached[*neighbour] = true;
                    shell.push_back(*neighbour);
                }
            }
        }
        if (!closed) continue;
        const VisibleSide outside =
            signed_volume(mesh, shell) < 0 ? VisibleSide::clockwise : VisibleSide::anticlockwise;
        for (const std::uint32_t face : shell) sides[face] = outside;
    }
    return sides;
}

}  // namespace tribeam
