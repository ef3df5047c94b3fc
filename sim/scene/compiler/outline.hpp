#pragma once

#include <vector>

#include "scene/compiler/camera.hpp"

namespace tribeam {

// A turning model's silhouettes at a few phases of its loop.
class Outline {
public:
    Outline(const Model& model, const Camera& camera);

    // The pixels that both cover, as a share of those that either does.
    [[nodiscard]] double overlap(const Outline& other) const;

private:
    std::vector<bool> covered_;
};

}  // namespace tribeam
