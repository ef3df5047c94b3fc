#pragma once

#include <memory>
#include <optional>

namespace tribeam {

// Which pixels belong to a triangle; docs/firmware.md has the formula.
enum class EdgeRule { tight, article };

// How a page is rid of its old frame: by the rectangle round it, by drawing it again in pen 0, or whole.
enum class EraseMethod { rect, triangles, screen };

// `baked` shows the same pages from whatever the host can work out beforehand, and erases in its own way.
// `polygons` paints only what has changed, from the edges of what is in view.
enum class PlayerKind { triangles, baked, polygons };

struct PackedTune;

struct PlayerOptions {
    PlayerKind kind = PlayerKind::triangles;
    EdgeRule edges = EdgeRule::tight;
    EraseMethod erase = EraseMethod::rect;
    int buffers = 2;   // 1 or 2
    int ram_kb = 128;  // 64, 128 or 576
    bool for_disc = false;
    // One record for each triangle, even where the RAM has room for several that are quicker. A model's
    // budgets are judged so, and it therefore keeps its frames when the records get quicker.
    bool is_compact = false;

    // Any of the rest needs the film player.
    int hold = 1;               // the least number of fields that a frame stays up
    bool holds_evenly = false;  // `hold` is to be, or has been, set to the slowest frame's
    bool builds_up = false;
    std::shared_ptr<const PackedTune> music{};
    bool is_part = false;                // of a film
    std::optional<std::size_t> share{};  // of the film's bytes, where its parts cannot all have their fill

    bool keeps_to_ram = false;  // as a model does, unless its steps are given

    // If so, and the scene is too large for the RAM, it is played from its disc.
    [[nodiscard]] bool may_stream() const {
        return kind == PlayerKind::polygons && !is_part && !keeps_to_ram;
    }

    bool operator==(const PlayerOptions&) const = default;
};

// What a stretch of scene data is for.
struct SceneSource {
    std::optional<int> frame{};
    std::optional<int> triangle{};
    int part = 0;
};

}  // namespace tribeam
