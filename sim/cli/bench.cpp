#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <regex>

#include "cli/bench_host.hpp"
#include "cli/bench_polygons.hpp"
#include "cli/data_folder.hpp"
#include "core/core.hpp"
#include "scene/lists/triangle_list.hpp"
#include "scene/music/packed_tune.hpp"
#include "scene/stream/stream_file.hpp"
#include "scene/stream/stream_scene.hpp"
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

// With x scaled to the mode, and y to a number of lines.
Scene on_screen(Scene scene, const Screen& screen, int lines) {
    const int standard_pixels = scene.screen.pixels_a_byte();
    scene.screen = screen;
    scene.inks = default_inks(screen.mode);
    for (Frame& frame : scene.frames) {
        for (Triangle& triangle : frame) {
            for (Point& corner : triangle.corners)
                corner = {corner.x * screen.pixels_a_byte() / standard_pixels,
                          corner.y * lines / Screen{}.lines};
        }
    }
    return scene;
}

Json bench_screens(const std::vector<Workload>& all) {
    constexpr Screen mode_0{.mode = 0};
    constexpr Screen wide{.row_bytes = 80, .lines = 200};
    constexpr std::string_view row = "{:<9}{:>11}{:>11}{:>8}{:>14}{:>11}{:>8}\n";
    fmt::print(
        "\nOther screens: drawing in mode 0 with x halved, and at 320x200 with y scaled to fit both\n\n");
    fmt::print(row, "workload", "mode 1", "mode 0", "faster", "256x256", "320x200", "slower");
    Json figures;
    for (const Workload& workload : all) {
        const auto draw = [&](const Screen& screen, int lines) {
            return measure_loop(on_screen(scene_of(workload), screen, lines), {.ram_kb = 576}).draw;
        };
        const std::array times{draw({}, Screen{}.lines), draw(mode_0, mode_0.lines), draw({}, wide.lines),
                               draw(wide, wide.lines)};
        figures[workload.name] = {{"mode_1_us", times[0].count()},
                                  {"mode_0_us", times[1].count()},
                                  {"256x256_us", times[2].count()},
                                  {"320x200_us", times[3].count()}};
        fmt::print(row, workload.name, times[0].count(), times[1].count(),
                   fmt::format("{:.2f}x", Seconds{times[0]} / times[1]), times[2].count(), times[3].count(),
                   fmt::format("{:.1f}%", 100 * (Seconds{times[3]} / times[2] - 1)));
    }
    return figures;
}

Json bench_music(const Workload& workload, const std::shared_ptr<const PackedTune>& tune) {
    constexpr double steps_in_three_minutes = 9000;
    const double share = clock_share(scene_of(workload), {.ram_kb = 576, .music = tune});
    const double bytes =
        static_cast<double>(tune->data.size()) * steps_in_three_minutes / static_cast<double>(tune->steps);
    fmt::print("\nMusic, through the whole tune, while the {} is drawn\n\n", workload.name);
    fmt::print("{:<52}{:.2f}%\n", "the tune and its clock, as a share of the time", 100 * share);
    fmt::print("{:<52}{:.0f} us, and {} at most\n", "a step of the tune alone", tune->mean_step_us,
               tune->worst_step_us);
    fmt::print("{:<52}{} bytes, or {:.0f} for three minutes\n",
               fmt::format("its {} steps, packed", tune->steps), tune->data.size(), bytes);
    return {
        {"share", share},       {"mean_step_us", tune->mean_step_us}, {"worst_step_us", tune->worst_step_us},
        {"steps", tune->steps}, {"bytes", tune->data.size()},         {"bytes_for_three_minutes", bytes}};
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
    const auto tune =
        load_music(options.music ? *options.music : data_folder() / "examples/film/tune.ym", {.ram_kb = 576});
    std::optional<Scene> stream;
    if (options.stream) stream = stream_scene(options.stream->string(), read_stream(*options.stream));
    if (options.report) check_spares(*options.report);
    const std::vector<Workload> all = workloads();
    Json figures{{"format", 1},
                 {"triangles", bench_triangles(all)},
                 {"baked", bench_baked(all)},
                 {"screens", bench_screens(all)},
                 {"music", bench_music(all.back(), tune)},
                 {"polygons", bench_polygon_meshes({scene_of(all.end()[-2]), scene_of(all.back())})},
                 {"volumes", bench_volumes()}};
    if (stream) figures["stream"] = bench_polygon_stream(*stream, tune);
    if (options.rounds != 0) figures["host"] = bench_host(scene_of(all.back()), *tune, options);
    if (options.report) write_file(*options.report, figures.dump(2) + "\n");
    return exit_done;
}

}  // namespace tribeam
