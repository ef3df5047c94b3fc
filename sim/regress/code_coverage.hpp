#pragma once

#include <filesystem>

#include "regress/case.hpp"

namespace tribeam {

// The line and toggle points in a folder of Verilator's coverage files. The RTL's widths count as one.
Coverage read_code_coverage(const std::filesystem::path& folder);

}  // namespace tribeam
