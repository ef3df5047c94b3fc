#pragma once

#include <vector>

#include "scene/mesh.hpp"
#include "scene/scene.hpp"
#include "scene/sidedness.hpp"
#include "scene/turntable.hpp"

namespace tribeam {

// Makes animations of a mesh that has some area: turned, culled, ordered and shaded.
class MeshAnimator {
public:
    explicit MeshAnimator(Mesh mesh);

    // One whole turn in equal steps, so that the last frame leads to the first.
    [[nodiscard]] Scene animate(int steps) const;

private:
    [[nodiscard]] Frame draw(double turns) const;

    Mesh mesh_;
    std::vector<VisibleSide> sides_;
    Turntable turntable_;
};

}  // namespace tribeam
