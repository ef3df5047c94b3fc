#pragma once

#include <array>
#include <cstdint>
#include <glm/vec3.hpp>
#include <string>
#include <vector>

namespace tribeam {

// Indices of three vertices, wound either way.
using Face = std::array<std::uint32_t, 3>;

// A model in its file's units, right-handed with y up.
struct Mesh {
    std::string source;                // the file's name, for messages
    std::vector<glm::dvec3> vertices;  // no two alike, so faces that touch share them
    std::vector<Face> faces;
    glm::dvec3 colour{1};  // red, green and blue, 0 to 1, of the material that covers the most area
};

}  // namespace tribeam
