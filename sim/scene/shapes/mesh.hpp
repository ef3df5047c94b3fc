#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>
#include <string>
#include <vector>

namespace tribeam {

using Vertices = std::vector<glm::dvec3>;

// Indices of three vertices, wound either way.
using Face = std::array<std::uint32_t, 3>;

// One shape, in its file's units, right-handed with y up.
struct Mesh {
    Vertices vertices;  // faces that touch share them
    std::vector<Face> faces;
    std::vector<glm::dvec3> colours;  // one for each face: sRGB, 0 to 1
};

// Which of a model's meshes shows at some moment, and where its vertices are then.
struct Pose {
    std::size_t mesh = 0;
    Vertices vertices;
};

// A shape that may change.
struct Model {
    std::string source;        // the file's name, for messages
    std::vector<Mesh> meshes;  // at rest. Only a series whose faces differ has more than one
    std::function<Pose(double phase)> motion{};  // over one loop, 0 to 1; empty for a rigid model
    std::vector<std::filesystem::path> files{};  // all that it was read from

    [[nodiscard]] Pose pose(double phase) const {
        return motion ? motion(phase) : Pose{0, meshes.front().vertices};
    }
};

// As long as the face's area, and towards the side from which it is wound anticlockwise.
inline glm::dvec3 area_vector(const Face& face, const Vertices& at) {
    return glm::cross(at[face[1]] - at[face[0]], at[face[2]] - at[face[0]]) / 2.0;
}

inline double area_of(const Mesh& mesh) {
    double area = 0;
    for (const Face& face : mesh.faces) area += glm::length(area_vector(face, mesh.vertices));
    return area;
}

// A face with a corner twice is a line.
inline bool is_collapsed(const Face& face) {
    return face[0] == face[1] || face[1] == face[2] || face[2] == face[0];
}

}  // namespace tribeam
