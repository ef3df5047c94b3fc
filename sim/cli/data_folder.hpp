#pragma once

#include "base/child.hpp"

namespace tribeam {

// Beside the program in the build folder, and one up from it once installed.
inline std::filesystem::path data_folder() {
    const std::filesystem::path beside = own_program().parent_path() / "share/tribeam";
    return exists(beside) ? beside : own_program().parent_path().parent_path() / "share/tribeam";
}

// The core that `make CRTC_RTL=...` has given this build, if any.
inline std::optional<std::filesystem::path> usual_core() {
    const std::filesystem::path file = data_folder() / "usual_core.toml";
    return exists(file) ? std::optional{file} : std::nullopt;
}

}  // namespace tribeam
