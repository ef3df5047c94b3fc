#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "cli/commands.hpp"
#include "cli/measure.hpp"
#include "scene/lists/triangle_list.hpp"

namespace tribeam {
namespace {

using Seconds = std::chrono::duration<double>;

// What Demoniak's own routine costs; docs/performance.md says how that was measured.
struct Workload {
    const char* name;
    Bytes csv;
    Microseconds baseline_draw;
    double baseline_frames_per_second = 0;  // of the animations
};

std::vector<Workload> workloads() {
    // clang-format off
    return {
        {"small", {
#include "small_csv.inc"
        }, Microseconds{572'399}},
        {"medium", {
#include "medium_csv.inc"
        }, Microseconds{1'428'552}},
        {"large", {
#include "large_csv.inc"
        }, Microseconds{2'495'806}},
        {"slivers", {
#include "slivers_csv.inc"
        }, Microseconds{1'793'784}},
        {"cube", {
#include "cube_csv.inc"
        }, Microseconds{5'331'773}, 7.70},
        {"torus", {
#include "torus_csv.inc"
        }, Microseconds{14'426'788}, 3.54},
    };
    // clang-format on
}

// In multiples of real time; nothing if lockstep fails.
std::optional<double> measure_speed(const Input& input, const MachineOptions& options, int fields) {
    Machine machine{input.machine, options};
    const auto start = std::chrono::steady_clock::now();
    for (int field = 0; field < fields; ++field) machine.run_field();
    const Seconds elapsed = std::chrono::steady_clock::now() - start;
    if (!machine.mismatch()) return machine.field_start() / elapsed;
    fmt::print(stderr, "tribeam: {}", describe(*machine.mismatch()));
    return std::nullopt;
}

Scene scene_of(const Workload& workload) {
    return parse_triangle_list(workload.name, workload.csv);
}

void print_firmware_times(const std::vector<Workload>& all) {
    fmt::print("Firmware, in CPC microseconds for one loop, beside Demoniak's routine\n\n");
    constexpr std::string_view row = "{:<9}{:>11}{:>11}{:>8}{:>11}{:>10}{:>10}\n";
    fmt::print(row, "workload", "draw", "baseline", "ratio", "erase", "frames/s", "baseline");
    double product = 1;
    for (const Workload& workload : all) {
        const LoopCost cost = measure_loop(scene_of(workload), {});
        const double ratio = Seconds{workload.baseline_draw} / cost.draw;
        const double baseline_rate = workload.baseline_frames_per_second;
        product *= ratio;
        fmt::print(row, workload.name, cost.draw.count(), workload.baseline_draw.count(),
                   fmt::format("{:.2f}x", ratio), cost.erase.count(),
                   fmt::format("{:.2f}", cost.frames_per_second),
                   baseline_rate > 0 ? fmt::format("{:.2f}", baseline_rate) : "-");
    }
    fmt::print("{:<31}{:>7.2f}x\n", "geometric mean",
               std::pow(product, 1.0 / static_cast<double>(all.size())));
}

void print_volumes_times() {
    const std::string glass{
#include "glass_keys.inc"
    };
    const std::string nut{
#include "nut_keys.inc"
    };
    fmt::print("\nVolumes, in CPC time\n\n");
    fmt::print("{:<48}{:.2f} s\n", "the glass, 200 facets, after the last answer",
               Seconds{measure_volumes(glass).picture}.count());
    fmt::print("{:<48}{:.2f} frames/s\n", "the nut, 48 facets, spinning",
               measure_volumes(nut).frames_per_second);
}

bool print_simulator_speeds(const Workload& workload) {
    constexpr int rounds = 5;
    struct Contender {
        const char* name;
        MachineOptions options;
        int fields;
        std::array<double, rounds> speeds{};
    };
    std::array contenders{
        Contender{"model", {.engine = Engine::model}, 500},
        Contender{"cosim, 16 pixels a clock", {.engine = Engine::cosim}, 250},
        Contender{"cosim, 1 pixel a clock", {.engine = Engine::cosim, .pixels_per_clock = 1}, 25}};

    fmt::print("\nSimulator, in multiples of real time: the {}, headless, median of {} interleaved runs\n\n",
               workload.name, rounds);
    const Input input = play_scene(scene_of(workload), {}, CrtcType::um6845r);
    for (int round = 0; round < rounds; ++round) {
        for (Contender& contender : contenders) {
            const std::optional<double> speed = measure_speed(input, contender.options, contender.fields);
            if (!speed) return false;
            contender.speeds[round] = *speed;
        }
    }
    for (Contender& contender : contenders) {
        std::ranges::sort(contender.speeds);
        fmt::print("{:<31}{:>7.1f}x\n", contender.name, contender.speeds[rounds / 2]);
    }
    return true;
}

}  // namespace

int bench_command() {
    const std::vector<Workload> all = workloads();
    print_firmware_times(all);
    print_volumes_times();
    return print_simulator_speeds(all.back()) ? exit_done : exit_check_failed;
}

}  // namespace tribeam
