#pragma once

#include <catch2/catch.hpp>
#include <cmath>
#include <numbers>

#include "scene/import/read_mesh.hpp"

namespace tribeam::test {

inline void no_warning(const std::string& warning) {
    FAIL(warning);
}

// Collects warnings, a line each.
struct Warnings {
    std::string text;
    Warn warn = [this](const std::string& line) { text += line + '\n'; };
};

inline Model model_from(const std::string& name, std::string_view text) {
    return parse_mesh(name, Bytes(text.begin(), text.end()), std::nullopt, no_warning);
}

inline Mesh mesh_from(const std::string& name, std::string_view text) {
    return model_from(name, text).meshes.front();
}

// Wound anticlockwise from outside.
inline Mesh cube() {
    return mesh_from("cube.obj",
                     "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nv 0 0 1\nv 1 0 1\nv 1 1 1\nv 0 1 1\n"
                     "f 4 3 2 1\nf 5 6 7 8\nf 1 2 6 5\nf 2 3 7 6\nf 3 4 8 7\nf 4 1 5 8\n");
}

// A closed ring round the y axis, of radius 10, whose tube has a radius of 2.
inline Mesh ring(std::uint32_t segments, std::uint32_t sides) {
    Mesh mesh;
    const auto vertex = [&](std::uint32_t segment, std::uint32_t side) {
        return segment % segments * sides + side % sides;
    };
    for (std::uint32_t i = 0; i < segments; ++i) {
        for (std::uint32_t j = 0; j < sides; ++j) {
            const double round = 2 * std::numbers::pi * i / segments;
            const double across = 2 * std::numbers::pi * j / sides;
            const double radius = 10 + 2 * std::cos(across);
            mesh.vertices.emplace_back(radius * std::cos(round), 2 * std::sin(across),
                                       -radius * std::sin(round));
            mesh.faces.push_back({vertex(i, j), vertex(i + 1, j), vertex(i, j + 1)});
            mesh.faces.push_back({vertex(i + 1, j), vertex(i + 1, j + 1), vertex(i, j + 1)});
        }
    }
    mesh.colours.assign(mesh.faces.size(), glm::dvec3{1});
    return mesh;
}

struct PublicMesh {
    const char* name;
    std::size_t triangles;
    double area;
};

// As the README beside them gives them.
inline const std::vector<PublicMesh> public_meshes{{"hex_forest.gltf.glb", 56, 13.70002},
                                                   {"Barrel_A.gltf", 384, 4.81160},
                                                   {"Barrel_A.obj", 384, 4.81160},
                                                   {"wallhole.obj", 66, 721.42136},
                                                   {"cube.obj", 12, 24},
                                                   {"negative_indices.obj", 12, 24},
                                                   {"multibody.stl", 32, 0.367239},
                                                   {"angle_block.STL", 704, 9.38734},
                                                   {"teapot.stl", 894, 4941.370},
                                                   {"reference.ply", 1610, 39159.77},
                                                   {"suzanne.ply", 968, 12.465},
                                                   {"nested.glb", 36, 8.67720},
                                                   {"AnimatedMorphCube.gltf", 12, 24}};

}  // namespace tribeam::test
