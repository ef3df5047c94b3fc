#pragma once

#include "base/symbols.hpp"
#include "scene/encoding/banked_data.hpp"
#include "scene/shapes/scene.hpp"

namespace tribeam {

struct Baked {
    BankedData data{{}};
    std::size_t loop_start = 0;  // in the data
    Bytes run_tokens{};
};

// For the baked player: each frame in the form that makes the loop quickest within the room. Nothing if not
// even the smallest forms fit.
std::optional<Baked> bake(const Scene& scene, const PlayerOptions& options, std::size_t room,
                          const Symbols& symbols);

}  // namespace tribeam
