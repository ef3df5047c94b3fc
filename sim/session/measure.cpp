#include "session/measure.hpp"

#include <cmath>
#include <utility>

#include "base/stop_signal.hpp"
#include "chips/typist.hpp"
#include "scene/music/packed_tune.hpp"

namespace tribeam {
namespace {

double rate_of(std::span<const FrameRecord> frames) {
    const std::chrono::duration<double> shown =
        (frames.back().shown_at_field - frames.front().shown_at_field) * field_time;
    return static_cast<double>(frames.size() - 1) / shown.count();
}

double share_of_pixels_alike(const Bytes& page, const ScenePage& other, const Screen& screen) {
    int alike = 0;
    for (int y = 0; y < screen.lines; ++y) {
        for (int x = 0; x < screen.width(); ++x) {
            const int place = screen.byte_of({x, y});
            alike += ((page[place] ^ other[place]) & screen.mask_of(x)) == 0 ? 1 : 0;
        }
    }
    return static_cast<double>(alike) / (screen.width() * screen.lines);
}

struct Arrivals final : Observer {
    std::map<std::uint16_t, Microseconds> first;

    void on_probe(std::uint16_t address, Microseconds time) override { first.emplace(address, time); }
};

// Adds up the time from each interrupt to the instruction that it put off.
struct InterruptTimer final : Observer {
    // Before the handler's first instruction, and from the start of its last.
    static constexpr Microseconds unseen{5 + 3};

    std::uint16_t first_instruction = 0;
    Microseconds entered{};
    Microseconds total{};

    void on_probe(std::uint16_t address, Microseconds time) override {
        if (address == first_instruction) entered = time;
        if (address != first_instruction) total += time - entered + unseen;
    }
};

}  // namespace

LoopCost measure_loop(const Scene& scene, const PlayerOptions& options) {
    constexpr std::size_t first = 2;
    Show show = show_of(scene, options);
    const PartOutcome outcome = show.image.parts.front();
    const Input input = play(std::move(show), CrtcType::um6845r);
    Machine machine{input.machine, {.engine = Engine::model}};
    FrameRecorder recorder{machine, input.symbols};
    const std::vector<FrameRecord>& frames = recorder.frames();
    while (frames.size() < first + input.loop_frames) {
        stop_if_asked();
        machine.run_field();
    }

    LoopCost cost{.scene_bytes = input.scene_bytes, .outcome = outcome, .reads_disc = input.reads_own_disc};
    for (std::size_t i = first; i < frames.size(); ++i) {
        const FrameRecord& frame = frames[i];
        const std::int64_t fields = frame.shown_at_field - frames[i - 1].shown_at_field;
        cost.draw += frame.draw;
        cost.erase += frame.erase;
        cost.fields += fields;
        cost.slowest_fields = std::max(cost.slowest_fields, fields);
        cost.slowest_work = std::max(cost.slowest_work, frame.erase + frame.draw);
    }
    cost.frames_per_second = rate_of(std::span{frames}.subspan(first - 1));
    return cost;
}

int even_hold(const Scene& scene, PlayerOptions options) {
    options.hold = 1;
    options.builds_up = false;
    const LoopCost cost = measure_loop(scene, options);
    if (!options.music) return static_cast<int>(cost.slowest_fields);
    // In a later loop that frame may meet the tune's slowest steps. The flip's own comes before its work.
    constexpr Microseconds flip{400};
    const Microseconds worst_step{options.music->worst_step_us};
    const Microseconds surplus = worst_step - Microseconds{std::lround(options.music->mean_step_us)};
    const std::int64_t drawn = (cost.slowest_work + flip + worst_step) / (field_time - surplus) + 1;
    return static_cast<int>(std::max(cost.slowest_fields, drawn + (options.buffers == 1 ? 1 : 0)));
}

double clock_share(const Scene& scene, const PlayerOptions& options) {
    const Input input = play(show_of(scene, options), CrtcType::um6845r);
    Machine machine{input.machine, {.engine = Engine::model}};
    InterruptTimer timer;
    machine.observe(timer);
    machine.probe(timer.first_instruction = input.symbols.at("film_interrupt"));
    machine.probe(input.symbols.at("film_interrupt_end"));
    while (std::cmp_less(machine.fields(), options.music->steps)) machine.run_field();
    return std::chrono::duration<double>{timer.total} / machine.field_start();
}

StreamCost measure_stream(const Scene& scene, const PlayerOptions& options) {
    StreamCost cost;
    const auto started = std::chrono::steady_clock::now();
    const Input input = play(show_of(scene, options), CrtcType::um6845r);
    cost.host_seconds = std::chrono::duration<double>{std::chrono::steady_clock::now() - started}.count();

    Machine machine{input.machine, {.engine = Engine::model}};
    const FrameRecorder recorder{machine, input.symbols};
    Arrivals arrivals;
    machine.observe(arrivals);
    for (const ScenePage& right : *scene.pictures) {
        for (const std::size_t shown = recorder.frames().size(); recorder.frames().size() == shown;) {
            stop_if_asked();
            machine.run_field();
        }
        const double share = share_of_pixels_alike(recorder.page(), right, scene.screen);
        cost.mean_share_right += share / static_cast<double>(scene.pictures->size());
        cost.least_share_right = std::min(cost.least_share_right, share);
        cost.drawing += recorder.frames().back().erase + recorder.frames().back().draw;
    }
    cost.time = machine.field_start() - arrivals.first.at(input.symbols.at("frame_erase"));
    cost.visible_page_writes = recorder.visible_page_writes();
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
