#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "chips/machine_state.hpp"
#include "debug/frame_recorder.hpp"
#include "debug/write_log.hpp"
#include "media/load_program.hpp"
#include "resident/resident.hpp"
#include "scene/loader/load_scene.hpp"

namespace tribeam {

struct InputOptions {
    std::optional<std::filesystem::path> path{};
    ProgramOptions program{};  // its CRTC type and RAM hold for scenes too
    SceneOptions scene{};
    std::vector<std::string> roms{};
    std::optional<Resident> resident{};  // instead of a path

    [[nodiscard]] bool is_scene() const {
        return path ? !is_program(*path, program) : roms.empty() && !resident;
    }
    [[nodiscard]] PlayerOptions player() const;
};

// A machine about to run something.
struct Input {
    std::string name;
    MachineState machine;
    Symbols symbols{};  // of our own firmware
    std::size_t loop_frames = 0;
    std::size_t scene_bytes = 0;
    SceneReader scene{};
    Roms roms{};
    std::vector<std::filesystem::path> files{};  // that it was read from
};

// Without a path it is the built-in scene or, given ROMs, a machine just switched on. These throw InputError.
Input load_input(const InputOptions& options);
Scene load_input_scene(const InputOptions& options);

Input play_scene(const Scene& scene, const PlayerOptions& options, CrtcType crtc);

}  // namespace tribeam
