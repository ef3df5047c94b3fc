#include "session/measure.hpp"

#include "base/stop_signal.hpp"
#include "chips/typist.hpp"

namespace tribeam {
namespace {

double rate_of(std::span<const FrameRecord> frames) {
    const std::chrono::duration<double> shown =
        (frames.back().shown_at_field - frames.front().shown_at_field) * field_time;
    return static_cast<double>(frames.size() - 1) / shown.count();
}

struct Arrivals final : Observer {
    std::map<std::uint16_t, Microseconds> first;

    void on_probe(std::uint16_t address, Microseconds time) override { first.emplace(address, time); }
};

}  // namespace

LoopCost measure_loop(const Scene& scene, const PlayerOptions& options) {
    constexpr std::size_t first = 2;
    const Input input = play_scene(scene, options, CrtcType::um6845r);
    Machine machine{input.machine, {.engine = Engine::model}};
    FrameRecorder recorder{machine, input.symbols};
    const std::vector<FrameRecord>& frames = recorder.frames();
    while (frames.size() < first + scene.frames.size()) {
        stop_if_asked();
        machine.run_field();
    }

    LoopCost cost{.scene_bytes = input.scene_bytes};
    for (const FrameRecord& frame : std::span{frames}.subspan(first)) {
        cost.draw += frame.draw;
        cost.erase += frame.erase;
    }
    cost.frames_per_second = rate_of(std::span{frames}.subspan(first - 1));
    return cost;
}

VolumesCost measure_volumes(const std::string& keys) {
    constexpr std::size_t frames_a_turn = 32;
    const Symbols symbols = resident_symbols(Resident::volumes);
    const std::uint16_t answered = symbols.at("answered");
    const std::uint16_t drawn = symbols.at("drawn");
    Machine machine{resident_machine(Resident::volumes, CrtcType::um6845r, 64), {.engine = Engine::model}};
    const FrameRecorder recorder{machine, symbols};
    Arrivals arrivals;
    machine.observe(arrivals);
    machine.probe(answered);
    machine.probe(drawn);
    Typist typist{keys};
    machine.connect(typist);
    while (!arrivals.first.contains(drawn)) machine.run_field();

    typist = Typist{"A"};
    while (recorder.frames().size() < frames_a_turn + 2) machine.run_field();
    return {arrivals.first[drawn] - arrivals.first[answered],
            rate_of(std::span{recorder.frames()}.subspan(1))};
}

}  // namespace tribeam
