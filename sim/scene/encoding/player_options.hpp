#pragma once

#include <optional>

namespace tribeam {

// Which pixels belong to a triangle; docs/firmware.md has the formula.
enum class EdgeRule { tight, article };

// How a page is rid of its old frame: by the rectangle round it, by drawing it again in pen 0, or whole.
enum class EraseMethod { rect, triangles, screen };

// `baked` shows the same pages from whatever the host can work out beforehand, and erases in its own way.
enum class PlayerKind { triangles, baked };

struct PlayerOptions {
    PlayerKind kind = PlayerKind::triangles;
    EdgeRule edges = EdgeRule::tight;
    EraseMethod erase = EraseMethod::rect;
    int buffers = 2;   // 1 or 2
    int ram_kb = 128;  // 64, 128 or 576
    bool for_disc = false;

    bool operator==(const PlayerOptions&) const = default;
};

// What a stretch of scene data is for.
struct SceneSource {
    std::optional<int> frame{};
    std::optional<int> triangle{};
};

}  // namespace tribeam
