#pragma once

#include <nlohmann/json.hpp>

#include "cli/commands.hpp"

namespace tribeam {

// The simulator's speed on this scene beside MAME's, and its peak memory. Prints a table, and returns the
// same.
nlohmann::ordered_json bench_host(const Scene& scene, const BenchOptions& options);

}  // namespace tribeam
