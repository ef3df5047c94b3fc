#include "session/scene_input.hpp"

#include <utility>

#include "base/console.hpp"
#include "base/stop_signal.hpp"
#include "scene/encoding/page.hpp"
#include "session/measure.hpp"

namespace tribeam {
namespace {

SceneReader reader_of(const Scene& scene, EdgeRule rule, std::map<std::size_t, SceneSource> sources) {
    return [frames = scene.frames, rule, sources = std::move(sources)](
               std::uint32_t source, std::uint16_t target, std::uint8_t bits) {
        const auto [frame, triangle] = std::prev(sources.upper_bound(source))->second;
        if (!frame || target < 0x8000) return Stroke{};
        // A baked frame has no triangles of its own, so it is the last one that covers those bits.
        const Frame& triangles = frames[*frame];
        for (int i = triangle.value_or(std::ssize(triangles) - 1); i >= triangle.value_or(0); --i) {
            const std::uint8_t covered = covered_bits(triangles[i], rule, target % block_size);
            if ((covered & bits) != 0) return Stroke{frame, i, covered};
        }
        return Stroke{frame};
    };
}

}  // namespace

Scene load_input_scene(const InputOptions& options) {
    refuse_addresses(options.program);
    SceneOptions scene = options.scene;
    scene.compile.player = options.player();
    // Unless a frame rate is asked for, both players get the same scene.
    PlayerOptions timed = options.player();
    if (scene.compile.fps == CompileOptions{}.fps) timed.kind = PlayerKind::triangles;
    scene.compile.measure_fps = [&](const Scene& trial) {
        return measure_loop(trial, timed).frames_per_second;
    };
    scene.compile.progress = [](const std::string& message) {
        stop_if_asked();
        show_progress(message);
    };
    scene.tell = complain;
    Scene loaded = options.path ? load_scene(*options.path, scene, warn) : built_in_scene(scene, warn);
    show_progress({});
    return loaded;
}

Input play_scene(const Scene& scene, const PlayerOptions& options, CrtcType crtc) {
    PlayerImage image = build_player(scene, options);
    MachineState machine = usual_machine(crtc, options.ram_kb);
    machine.memory.ram = std::move(image.ram);
    machine.cpu.pc = image.entry;
    // The player sets these itself. Starting with them spares the monitor a field of another length.
    machine.video.crtc.r = image.crtc;
    wind_to_field_start(machine);
    return {.name = scene.source,
            .machine = std::move(machine),
            .symbols = std::move(image.symbols),
            .loop_frames = scene.frames.size(),
            .scene_bytes = image.scene_bytes,
            .scene = reader_of(scene, options.edges, std::move(image.sources)),
            .files = scene.files};
}

}  // namespace tribeam
