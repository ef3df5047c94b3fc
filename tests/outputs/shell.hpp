#pragma once

#include "process/process.hpp"

namespace tribeam::test {

// Runs a shell script in the folder. In it `tribeam` is the program, and `run` is a short run of the cube.
inline Outcome shell_in(const ScratchFolder& folder, const std::string& script) {
    const std::string functions = R"(
        tribeam() { "$0" "$@"; }
        run() { tribeam run "$CUBE" --headless --engine model --fields 3 "$@"; }
    )";
    return Process{{"sh", "-c", functions + script, TRIBEAM_PROGRAM}, folder.path(), {"CUBE=" + cube}}.wait();
}

inline std::size_t entries_in(const std::filesystem::path& folder) {
    return std::distance(std::filesystem::directory_iterator{folder}, {});
}

}  // namespace tribeam::test
