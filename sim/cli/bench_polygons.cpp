#include "cli/bench_polygons.hpp"

#include <fmt/core.h>

#include <cmath>

#include "scene/stream/stream_scene.hpp"
#include "session/measure.hpp"

namespace tribeam {

nlohmann::ordered_json bench_polygon_meshes(const std::vector<Scene>& scenes) {
    constexpr std::string_view row = "{:<9}{:>9}{:>11}{:>10}{:>11}{:>8}\n";
    fmt::print("\nThe polygons player, with every pixel right, beside the triangles player\n\n");
    fmt::print(row, "workload", "bytes", "draw", "frames/s", "triangles", "ratio");
    nlohmann::ordered_json figures;
    for (const Scene& scene : scenes) {
        const LoopCost cost = measure_loop(scene, {.kind = PlayerKind::polygons});
        const double peer = measure_loop(scene, {}).frames_per_second;
        figures[scene.source] = {{"scene_bytes", cost.scene_bytes},
                                 {"draw_us", cost.draw.count()},
                                 {"frames_per_second", cost.frames_per_second},
                                 {"triangles_frames_per_second", peer}};
        fmt::print(row, scene.source, cost.scene_bytes, cost.draw.count(),
                   fmt::format("{:.2f}", cost.frames_per_second), fmt::format("{:.2f}", peer),
                   fmt::format("{:.2f}x", cost.frames_per_second / peer));
    }
    return figures;
}

nlohmann::ordered_json bench_polygon_stream(const Scene& stream,
                                            const std::shared_ptr<const PackedTune>& tune) {
    constexpr std::string_view row = "{:<22}{:>8}{:>9}{:>10}{:>9}{:>9}{:>10}\n";
    fmt::print("\n{}: all {} frames, in CPC time\n\n", stream.source, stream.frames.size());
    fmt::print(row, "", "time", "drawing", "frames/s", "right", "worst", "prepared");
    nlohmann::ordered_json figures;
    const auto time = [&](const char* key, const char* name, const Scene& scene, PlayerOptions player) {
        player.kind = PlayerKind::polygons;
        const StreamCost cost = measure_stream(scene, player);
        const double seconds = std::chrono::duration<double>{cost.time}.count();
        const double drawing = std::chrono::duration<double>{cost.drawing}.count();
        figures[key] = {{"seconds", seconds},
                        {"drawing_seconds", drawing},
                        {"mean_share_right", cost.mean_share_right},
                        {"least_share_right", cost.least_share_right},
                        {"visible_page_writes", cost.visible_page_writes},
                        {"host_seconds", cost.host_seconds}};
        const long tenths = std::lround(10 * seconds);
        fmt::print(row, name, fmt::format("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10),
                   fmt::format("{:.1f} s", drawing),
                   fmt::format("{:.2f}", static_cast<double>(scene.frames.size()) / seconds),
                   fmt::format("{:.2f}%", 100 * cost.mean_share_right),
                   fmt::format("{:.2f}%", 100 * cost.least_share_right),
                   fmt::format("{:.1f} s", cost.host_seconds));
    };
    time("ram", "in 576 KB", stream, {.ram_kb = 576});
    time("mirrored", "mirrored", mirrored(stream), {.ram_kb = 576});
    time("backwards", "backwards", reversed(stream), {.ram_kb = 576});
    time("disc", "in 128 KB", stream, {.ram_kb = 128});
    time("disc_with_music", "in 128 KB, with music", stream, {.ram_kb = 128, .music = tune});
    return figures;
}

}  // namespace tribeam
