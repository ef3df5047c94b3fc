#pragma once

#include "scene/compiler/compile.hpp"

namespace tribeam {

// A model that turns on the spot. It gives up faces, steps and size.
Compiled compile_turning(const Model& model, const CompileOptions& options);

}  // namespace tribeam
