#pragma once

#include <nlohmann/json.hpp>

#include "scene/music/packed_tune.hpp"
#include "scene/shapes/scene.hpp"

namespace tribeam {

// Each prints its table, and returns the same figures.
nlohmann::ordered_json bench_polygon_meshes(const std::vector<Scene>& scenes);
nlohmann::ordered_json bench_polygon_stream(const Scene& stream,
                                            const std::shared_ptr<const PackedTune>& tune);

}  // namespace tribeam
