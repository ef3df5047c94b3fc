#include "scene/encoding/spans.hpp"

#include <cstdlib>

namespace tribeam {

Spans Spans::trimmed() const {
    const auto first = std::ranges::find_if_not(rows, &Span::is_empty);
    auto end = rows.end();
    while (end != first && std::prev(end)->is_empty()) --end;
    return {top + static_cast<int>(first - rows.begin()), {first, end}};
}

Span span_of(const Triangle& triangle, const Screen& screen, EdgeRule rule, int y) {
    const auto [top, middle, bottom] = triangle.top_to_bottom();
    if (y < std::max(top.y, 0) || y >= std::min(bottom.y, screen.lines)) return {};
    const int bias = rule == EdgeRule::article ? 1 : 0;
    const auto shift = [bias](Point from, Point to, int row) {
        const std::int64_t dx = to.x - from.x;
        if (dx == 0 || row == from.y) return 0;
        const auto size = static_cast<int>(((row - from.y) * std::abs(dx) - bias) / (to.y - from.y));
        return dx < 0 ? -size : size;
    };
    const int corner_x = top.y == middle.y ? middle.x : top.x + shift(top, middle, middle.y);
    const int a = top.x + shift(top, bottom, y);
    const int b = y < middle.y ? top.x + shift(top, middle, y) : corner_x + shift(middle, bottom, y);
    return Span{std::min(a, b), std::max(a, b) + bias}.cut_to(0, screen.width());
}

Spans spans_of(const Triangle& triangle, const Screen& screen, EdgeRule rule) {
    const auto [top, middle, bottom] = triangle.top_to_bottom();
    Spans spans{.top = std::max(top.y, 0)};
    for (int y = spans.top; y < std::min(bottom.y, screen.lines); ++y)
        spans.rows.push_back(span_of(triangle, screen, rule, y));
    return spans.trimmed();
}

}  // namespace tribeam
