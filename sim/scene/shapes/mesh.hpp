#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>
#include <glm/vec3.hpp>
#include <optional>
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
    // None, or one for each face: the colour that it shows in any light, if it is unlit or emissive.
    std::vector<std::optional<glm::dvec3>> glows{};

    [[nodiscard]] std::optional<glm::dvec3> glow(std::size_t face) const {
        return glows.empty() ? std::nullopt : glows[face];
    }
};

// Which of a model's meshes shows at some moment, and where its vertices are then.
struct Pose {
    std::size_t mesh = 0;
    Vertices vertices;
};

// Where a camera stands.
struct Viewpoint {
    glm::dvec3 eye{};
    glm::dmat3 axes{1};  // its right, its up and its back, each of unit length
};

struct Lens {
    bool is_parallel = false;
    double half_height = 1;  // of the view, at a distance of 1 unless it is parallel
    double nearest = 0;      // nothing nearer is seen
};

// A camera in a model's file. Phases run from 0 to 1 through its clip, which need not end where it starts.
struct ModelCamera {
    std::string name;
    Lens lens{};
    double seconds = 0;  // of the clip, if there is one
    std::function<Viewpoint(double phase)> viewpoint{};
    std::function<Pose(double phase)> motion{};  // of the model meanwhile; empty if that stands still
};

// A shape that may change.
struct Model {
    std::string source;        // the file's name, for messages
    std::vector<Mesh> meshes;  // at rest. Only a series whose faces differ has more than one
    std::function<Pose(double phase)> motion{};  // over one loop, 0 to 1; empty for a rigid model
    std::vector<std::filesystem::path> files{};  // all that it was read from
    std::vector<ModelCamera> cameras{};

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
