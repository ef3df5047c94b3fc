#include "scene/compiler/sidedness.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace tribeam {
namespace {

struct Neighbour {
    std::uint32_t face = 0;
    bool wound_alike = false;
};

// For each edge of each face, the one other face that has it.
std::vector<std::array<std::optional<Neighbour>, 3>> neighbours_of(const std::vector<Face>& faces) {
    struct Edge {
        std::pair<std::uint32_t, std::uint32_t> ends;  // the lower first
        std::uint32_t face;
        std::uint8_t side;
        bool rises;
    };
    std::vector<Edge> edges;
    for (std::uint32_t face = 0; face < faces.size(); ++face) {
        if (is_collapsed(faces[face])) continue;
        for (std::uint8_t side = 0; side < 3; ++side) {
            const std::uint32_t from = faces[face][side];
            const std::uint32_t to = faces[face][(side + 1) % 3];
            edges.push_back({std::minmax(from, to), face, side, from < to});
        }
    }
    std::ranges::sort(edges, {}, &Edge::ends);

    std::vector<std::array<std::optional<Neighbour>, 3>> neighbours(faces.size());
    for (auto first = edges.begin(); first != edges.end();) {
        const auto last =
            std::find_if(first, edges.end(), [&](const Edge& edge) { return edge.ends != first->ends; });
        if (last - first == 2) {
            const bool alike = first[0].rises != first[1].rises;
            neighbours[first[0].face][first[0].side] = {first[1].face, alike};
            neighbours[first[1].face][first[1].side] = {first[0].face, alike};
        }
        first = last;
    }
    return neighbours;
}

// Faces that are joined edge to edge.
struct Shell {
    std::vector<std::uint32_t> faces;
    std::vector<std::uint32_t> against_first;  // those of them wound the other way from the first
    bool closed_and_alike = true;
};

std::vector<Shell> shells_of(const std::vector<Face>& faces) {
    const auto neighbours = neighbours_of(faces);
    std::vector<std::optional<bool>> like_first(faces.size());
    std::vector<Shell> shells;
    for (std::uint32_t seed = 0; seed < faces.size(); ++seed) {
        if (like_first[seed]) continue;
        like_first[seed] = true;
        Shell& shell = shells.emplace_back(Shell{.faces{seed}, .against_first{}});
        for (std::size_t next = 0; next < shell.faces.size(); ++next) {
            const std::uint32_t face = shell.faces[next];
            if (like_first[face] == false) shell.against_first.push_back(face);
            for (const std::optional<Neighbour>& neighbour : neighbours[face]) {
                if (!neighbour || !neighbour->wound_alike) shell.closed_and_alike = false;
                if (!neighbour || like_first[neighbour->face]) continue;
                like_first[neighbour->face] = like_first[face] == neighbour->wound_alike;
                shell.faces.push_back(neighbour->face);
            }
        }
    }
    return shells;
}

// Of a closed shell: positive if it is wound anticlockwise from outside.
double signed_volume(const Mesh& mesh, const Shell& shell) {
    const glm::dvec3 apex = mesh.vertices[mesh.faces[shell.faces.front()][0]];
    double volume = 0;
    for (const std::uint32_t index : shell.faces) {
        const Face& face = mesh.faces[index];
        volume += glm::dot(mesh.vertices[face[0]] - apex, area_vector(face, mesh.vertices)) / 3;
    }
    return volume;
}

}  // namespace

void wind_alike(std::vector<Face>& faces) {
    for (const Shell& shell : shells_of(faces)) {
        for (const std::uint32_t face : shell.against_first) std::ranges::reverse(faces[face]);
    }
}

std::vector<std::uint32_t> closed_shells(const Mesh& mesh) {
    std::vector<std::uint32_t> numbers(mesh.faces.size());
    std::uint32_t count = 0;
    for (const Shell& shell : shells_of(mesh.faces)) {
        if (!shell.closed_and_alike) continue;
        ++count;
        for (const std::uint32_t face : shell.faces) numbers[face] = count;
    }
    return numbers;
}

std::vector<VisibleSide> visible_sides(const Mesh& mesh) {
    std::vector<VisibleSide> sides(mesh.faces.size(), VisibleSide::both);
    for (const Shell& shell : shells_of(mesh.faces)) {
        if (!shell.closed_and_alike) continue;
        const VisibleSide outside =
            signed_volume(mesh, shell) < 0 ? VisibleSide::clockwise : VisibleSide::anticlockwise;
        for (const std::uint32_t face : shell.faces) sides[face] = outside;
    }
    return sides;
}

}  // namespace tribeam
