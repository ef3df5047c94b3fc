#pragma once

#include <cstdint>
#include <vector>

#include "scene/shapes/mesh.hpp"

namespace tribeam {

// Turns faces over until neighbours are wound alike, as far as the surface allows.
void wind_alike(std::vector<Face>& faces);

// How a face's corners run when it is seen from a side that can be seen at all.
enum class VisibleSide : std::uint8_t { anticlockwise, clockwise, both };

// One for each face: the number of the closed shell that it is part of, counted from 1, or else 0.
std::vector<std::uint32_t> closed_shells(const Mesh& mesh);

// One for each face. Files can't be trusted to wind their faces outwards, so a face has a hidden side only
// if it is part of a closed shell that is wound one way throughout; the shell's volume tells which way.
std::vector<VisibleSide> visible_sides(const Mesh& mesh);

}  // namespace tribeam
