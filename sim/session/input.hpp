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

// What is in the drives and the tape deck, beside INPUT.
struct MediaOptions {
    std::optional<std::filesystem::path> disc{};
    std::optional<std::filesystem::path> disc_b{};
    std::optional<std::filesystem::path> tape{};
    bool needs_a_disc = false;  // an empty drive A gets a blank one
    bool needs_drives = false;  // a 464 gets its disc interface
};

struct InputOptions {
    std::optional<std::filesystem::path> path{};
    ProgramOptions program{};  // its model, CRTC type and RAM hold for scenes too
    SceneOptions scene{};
    std::vector<std::string> roms{};
    std::optional<Resident> resident{};  // instead of a path
    std::optional<std::filesystem::path> rom_folder{};
    MediaOptions media{};
    // The machine boots to BASIC's prompt, and a disc or tape is left for the user to start.
    bool stops_at_prompt = false;
    bool is_basic = false;     // instead of a path
    bool tells_rate = true;    // in the line that says what a model gave up
    bool is_scripted = false;  // a script may yet bring the ROMs, or a snapshot that needs none
    // Applies the scene's flags in a film's `options`. The command line supplies it. Throws InputError.
    std::function<void(const std::string& flags, SceneOptions&)> parse_scene_flags{};
    std::optional<std::filesystem::path> sketch{};  // the profile that Volumes starts with

    [[nodiscard]] bool is_stream() const { return path && is_stream_file(*path, scene); }
    [[nodiscard]] bool is_film() const;
    [[nodiscard]] bool is_scene() const {
        if (path) return !program.load && (is_stream() || !is_media_file(*path));
        return roms.empty() && !resident && !is_basic && !media.disc && !media.tape;
    }
    [[nodiscard]] PlayerOptions player() const;
};

// A machine about to run something.
struct Input {
    enum class Start : std::uint8_t {
        running,    // the program is in RAM
        still,      // a screen, with no program
        power_on,   // the ROMs boot
        bare_disc,  // a disc's binary is in RAM, and there are no ROMs
    };

    std::string name{};
    MachineState machine{};
    Symbols symbols{};               // of our own firmware
    SymbolFile own_symbols{};        // that a snapshot brings
    std::uint16_t load_address = 0;  // of a binary
    std::size_t loop_frames = 0;     // of a scene
    std::size_t film_parts = 0;
    bool reads_own_disc = false;  // a film or a scene that is too large for the RAM
    bool has_music = false;
    std::size_t scene_bytes = 0;
    SceneReader scene{};
    std::vector<std::filesystem::path> files{};  // that it was read from

    Start start = Start::running;
    std::string keys{};  // that start the disc or tape, as for --type
    Roms roms{};
    Roms snapshot_roms{};      // those that came with the program, and stay with it
    std::string rom_advice{};  // where to put those that are missing
    std::array<std::string, 2> disc_names{};
    MediaSet set{};                    // that drive A's disc came from, or else the tape
    std::vector<std::string> notes{};  // what was chosen for the user, a line each
};

// Without a path it is the built-in scene or, given ROMs, a machine just switched on. Throws InputError.
Input load_input(InputOptions options);

}  // namespace tribeam
