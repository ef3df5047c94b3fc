#include "core/core.hpp"

#include <fmt/core.h>

#include "cli/commands.hpp"

namespace tribeam {

int core_build_command(const std::filesystem::path& file) {
    Core core{file};
    for (const bool is_open : {false, true}) core.library(is_open);
    fmt::print("{} is built, and fits the {} socket\n", file.string(), name_of(core.description().socket));
    return exit_done;
}

}  // namespace tribeam
