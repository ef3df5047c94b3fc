#include "scene/encoding/page.hpp"

#include <cstdlib>

namespace tribeam {
namespace {

struct Span {
    int left = 0;
    int end = 0;

    [[nodiscard]] std::uint8_t bits_in(int column) const {
        const auto from = [&](int x) { return 0x0f >> std::clamp(x - 4 * column, 0, 4); };
        return 0x11 * (from(left) & ~from(end));
    }
};

Span span_of(const std::array<Point, 3>& corners, EdgeRule rule, int y) {
    const auto [top, middle, bottom] = corners;
    if (y < top.y || y >= bottom.y) return {};
    const int bias = rule == EdgeRule::article ? 1 : 0;
    const auto shift = [bias](Point from, Point to, int row) {
        const int dx = to.x - from.x;
        const int size =
            dx == 0 || row == from.y ? 0 : ((row - from.y) * std::abs(dx) - bias) / (to.y - from.y);
        return dx < 0 ? -size : size;
    };
    const int corner_x = top.y == middle.y ? middle.x : top.x + shift(top, middle, middle.y);
    const int a = top.x + shift(top, bottom, y);
    const int b = y < middle.y ? top.x + shift(top, middle, y) : corner_x + shift(middle, bottom, y);
    return {std::min(a, b), std::max(a, b) + bias};
}

}  // namespace

std::uint8_t covered_bits(const Triangle& triangle, EdgeRule rule, int offset) {
    return span_of(triangle.top_to_bottom(), rule, (offset >> 6 & 31) * 8 + (offset >> 11 & 7))
        .bits_in(offset & 63);
}

ScenePage page_of(const Frame& frame, EdgeRule rule) {
    ScenePage page{};
    for (const Triangle& triangle : frame) {
        const std::array<Point, 3> corners = triangle.top_to_bottom();
        for (int y = corners[0].y; y < corners[2].y; ++y) {
            const Span span = span_of(corners, rule, y);
            for (int column = span.left / 4; 4 * column < span.end; ++column) {
                std::uint8_t& byte = page.at((y & 7) * 2048 + (y >> 3) * 64 + column);
                byte ^= (byte ^ triangle.pattern({}, y)) & span.bits_in(column);
            }
        }
    }
    return page;
}

}  // namespace tribeam
