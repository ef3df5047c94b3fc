#pragma once

#include "scene/compiler/compile.hpp"

namespace tribeam {

// A model seen through its own camera. It gives up steps, and the detail that is smallest on the screen.
Compiled compile_flight(const Model& model, const CompileOptions& options);

}  // namespace tribeam
