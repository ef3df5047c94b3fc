#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <regex>

#include "cli/bench_host.hpp"
#include "core/core.hpp"
#include "scene/lists/triangle_list.hpp"
#include "session/measure.hpp"

namespace tribeam {
namespace {

using Json = nlohmann::ordered_json;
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

Scene scene_of(const Workload& workload) {
    return parse_triangle_list(workload.name, workload.csv);
}

Json json_of(const LoopCost& cost) {
    return {{"draw_us", cost.draw.count()},
            {"erase_us", cost.erase.count()},
            {"frames_per_second", cost.frames_per_second},
            {"scene_bytes", cost.scene_bytes}};
}

Json bench_triangles(const std::vector<Workload>& all) {
    fmt::print("The triangles player, in CPC microseconds for one loop, beside Demoniak's routine\n\n");
    constexpr std::string_view row = "{:<9}{:>9}{:>11}{:>11}{:>8}{:>11}{:>10}{:>10}\n";
    fmt::print(row, "workload", "bytes", "draw", "baseline", "ratio", "erase", "frames/s", "baseline");
    Json figures;
    double product = 1;
    for (const Workload& workload : all) {
        const LoopCost cost = measure_loop(scene_of(workload), {});
        const double ratio = Seconds{workload.baseline_draw} / cost.draw;
        const double baseline_rate = workload.baseline_frames_per_second;
        product *= ratio;
        Json& entry = figures["workloads"][workload.name] = json_of(cost);
        entry.update({{"baseline_draw_us", workload.baseline_draw.count()}, {"ratio", ratio}});
        if (baseline_rate > 0) entry["baseline_frames_per_second"] = baseline_rate;
        fmt::print(row, workload.name, cost.scene_bytes, cost.draw.count(), workload.baseline_draw.count(),
                   fmt::format("{:.2f}x", ratio), cost.erase.count(),
                   fmt::format("{:.2f}", cost.frames_per_second),
                   baseline_rate > 0 ? fmt::format("{:.2f}", baseline_rate) : "-");
    }
    const double mean = std::pow(product, 1.0 / static_cast<double>(all.size()));
    figures["geometric_mean"] = mean;
    fmt::print("{:<40}{:>7.2f}x\n", "geometric mean", mean);
    return figures;
}

Json bench_baked(const std::vector<Workload>& all) {
    constexpr std::string_view row = "{:<9}{:>7}{:>9}{:>11}{:>11}{:>10}\n";
    fmt::print("\nThe baked player\n\n");
    fmt::print(row, "workload", "RAM", "bytes", "draw", "erase", "frames/s");
    Json figures;
    for (const Workload& workload : all) {
        if (workload.baseline_frames_per_second == 0) continue;
        for (const int ram_kb : {128, 576}) {
            const LoopCost cost =
                measure_loop(scene_of(workload), {.kind = PlayerKind::baked, .ram_kb = ram_kb});
            figures[workload.name][std::to_string(ram_kb)] = json_of(cost);
            fmt::print(row, workload.name, fmt::format("{} KB", ram_kb), cost.scene_bytes, cost.draw.count(),
                       cost.erase.count(), fmt::format("{:.2f}", cost.frames_per_second));
        }
    }
    return figures;
}

Json bench_volumes() {
    const std::string glass{
#include "glass_keys.inc"
    };
    const std::string nut{
#include "nut_keys.inc"
    };
    // The same nut, a degree short of whole.
    const std::string open_nut = std::regex_replace(nut, std::regex{"360"}, "359");
    const double picture = Seconds{measure_volumes(glass).picture}.count();
    const double closed_rate = measure_volumes(nut).frames_per_second;
    const double open_rate = measure_volumes(open_nut).frames_per_second;
    fmt::print("\nVolumes, in CPC time\n\n");
    fmt::print("{:<52}{:.2f} s\n", "the glass, 200 facets, after the last answer", picture);
    fmt::print("{:<52}{:.2f} frames/s\n", "the nut, 48 facets, spinning", closed_rate);
    fmt::print("{:<52}{:.2f} frames/s\n", "the nut cut open, so that its back facets are drawn", open_rate);
    return {{"glass_seconds", picture},
            {"spin_frames_per_second", closed_rate},
            {"open_spin_frames_per_second", open_rate}};
}

}  // namespace

int bench_command(const BenchOptions& options) {
    // Built now, so that the building is not timed.
    if (options.core) Core{*options.core}.library(false);
    if (options.report) check_writable(*options.report);
    const std::vector<Workload> all = workloads();
    Json figures{{"format", 1},
                 {"triangles", bench_triangles(all)},
                 {"baked", bench_baked(all)},
                 {"volumes", bench_volumes()}};
    if (options.rounds != 0) figures["host"] = bench_host(scene_of(all.back()), options);
    if (options.report) write_file(*options.report, figures.dump(2) + "\n");
    return exit_done;
}

}  // namespace tribeam
