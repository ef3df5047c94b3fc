#pragma once

#include <functional>

#include "scene/encoding/banked_data.hpp"
#include "scene/shapes/scene.hpp"

namespace tribeam {

// The rectangle round a frame's vertices, as erase_rectangle takes it.
struct Rectangle {
    std::uint8_t last_column = 0;
    std::uint8_t words = 0;
    std::uint8_t further_rows = 0;
    std::uint8_t top = 0;
};

Rectangle rectangle_round(const Frame& frame);

// For the triangles player.
BankedData triangles_data(const Scene& scene, const std::function<Bytes(const Triangle&)>& records_of);

}  // namespace tribeam
