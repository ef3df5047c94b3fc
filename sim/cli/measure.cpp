#include "cli/measure.hpp"

namespace tribeam {

LoopCost measure_loop(const Scene& scene, const PlayerOptions& options) {
    constexpr std::size_t first = 2;
    const Input input = play_scene(scene, options, CrtcType::um6845r);
    Machine machine{input.machine, {.engine = Engine::model}};
    FrameRecorder recorder{machine, input.symbols};
    const std::vector<FrameRecord>& frames = recorder.frames();
    while (frames.size() < first + scene.frames.size()) machine.run_field();

    LoopCost cost;
    for (const FrameRecord& frame : std::span{frames}.subspan(first)) {
        cost.draw += frame.draw;
        cost.erase += frame.erase;
    }
    const std::chrono::duration<double> shown =
        (frames.back().shown_at_field - frames[first - 1].shown_at_field) * field_time;
    cost.frames_per_second = static_cast<double>(scene.frames.size()) / shown.count();
    return cost;
}

}  // namespace tribeam
