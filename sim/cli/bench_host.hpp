#pragma once

#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "scene/music/packed_tune.hpp"

namespace tribeam {

// The simulator's speed on this scene beside MAME's, its speed on a busy program that plays this tune, and
// its peak memory. Prints a table, and returns the same.
nlohmann::ordered_json bench_host(const Scene& scene, const PackedTune& tune, const BenchOptions& options);

}  // namespace tribeam
