#pragma once

#include <cstdint>
#include <vector>

#include "scene/shapes/mesh.hpp"

namespace tribeam {

// A vertex may give way to a neighbour, which takes over its faces.
struct Collapse {
    std::uint32_t vertex = 0;
    std::uint32_t into = 0;
    double error =
        0;  // how far that moves the surface, its rims or its colours' borders, in the mesh's units
};

// The collapses that take a mesh down to nothing, the least error first. Any choice of them leaves no cracks.
// Errors are measured as in Garland and Heckbert, "Surface simplification using quadric error metrics"
// (1997).
std::vector<Collapse> collapses_of(const Mesh& mesh);

}  // namespace tribeam
