#pragma once

// The fill rules of docs/firmware.md, worked out on the host.

#include <vector>

#include "scene/encoding/player_options.hpp"
#include "scene/shapes/scene.hpp"

namespace tribeam {

// The pixels of a row from `left` up to but not including `end`.
struct Span {
    int left = 0;
    int end = 0;

    [[nodiscard]] bool is_empty() const { return left == end; }
    [[nodiscard]] Span cut_to(int from, int to) const {
        return {std::clamp(left, from, to), std::clamp(end, from, to)};
    }
};

// What a triangle paints on the screen: a span for each row from `top` down.
struct Spans {
    int top = 0;
    std::vector<Span> rows{};

    [[nodiscard]] int bottom() const { return top + static_cast<int>(rows.size()); }
    // Without the empty rows at either end.
    [[nodiscard]] Spans trimmed() const;
};

Span span_of(const Triangle& triangle, const Screen& screen, EdgeRule rule, int y);
Spans spans_of(const Triangle& triangle, const Screen& screen, EdgeRule rule);

}  // namespace tribeam
