#include "cli/input.hpp"

#include <utility>

#include "cli/console.hpp"
#include "media/rom.hpp"

namespace tribeam {
namespace {

Input load_machine(const InputOptions& options) {
    if (options.path && is_program(*options.path, options.program)) {
        return {.name = options.path->string(),
                .machine = load_program(*options.path, options.program, warn)};
    }
    if (options.program.load || options.program.entry) {
        throw InputError{options.program.load ? "--load" : "--entry", "it needs a binary as INPUT"};
    }
    const CrtcType crtc = options.program.crtc.value_or(CrtcType::um6845r);
    SceneOptions scene = options.scene;
    scene.player.ram_kb = options.program.ram_kb.value_or(scene.player.ram_kb);
    if (options.path) return play_scene(load_scene(*options.path, scene, warn), scene.player, crtc);
    if (options.roms.empty()) return play_scene(built_in_scene(scene), scene.player, crtc);
    return {.name = options.roms.front(), .machine = power_on_machine(crtc, scene.player.ram_kb)};
}

}  // namespace

Input load_input(const InputOptions& options) {
    Input input = load_machine(options);
    input.roms = load_roms(options.roms);
    return input;
}

Input play_scene(const Scene& scene, const PlayerOptions& options, CrtcType crtc) {
    PlayerImage image = build_triangles_player(scene, options);
    MachineState machine = usual_machine(crtc, options.ram_kb);
    machine.memory.ram = std::move(image.ram);
    machine.cpu.pc = image.entry;
    // The player sets these itself. Starting with them spares the monitor a field of another length.
    machine.video.crtc.r = image.crtc;
    wind_to_field_start(machine);
    return {.name = scene.source, .machine = std::move(machine), .symbols = std::move(image.symbols)};
}

}  // namespace tribeam
