#include "scene/encoding/page.hpp"

#include "scene/encoding/spans.hpp"

namespace tribeam {
namespace {

std::uint8_t bits_of(const Span& span, const Screen& screen, int first_pixel) {
    const auto [left, end] = span.cut_to(first_pixel, first_pixel + screen.pixels_a_byte());
    if (end - left == screen.pixels_a_byte()) return 0xff;
    std::uint8_t bits = 0;
    for (int x = left; x < end; ++x) bits |= screen.mask_of(x);
    return bits;
}

void paint(const Triangle& triangle, const Screen& screen, EdgeRule rule, ScenePage& page) {
    const int pixels = screen.pixels_a_byte();
    const Spans spans = spans_of(triangle, screen, rule);
    const std::array patterns{triangle.pattern(screen, 0), triangle.pattern(screen, 1)};
    for (int y = spans.top; const Span& span : spans.rows) {
        const std::uint8_t pattern = patterns[y % 2];
        std::uint8_t* row = &page.at(screen.row_start(y++));
        for (int column = span.left / pixels; column * pixels < span.end; ++column)
            row[column] ^= (row[column] ^ pattern) & bits_of(span, screen, column * pixels);
    }
}

}  // namespace

std::uint8_t covered_bits(const Triangle& triangle, const Screen& screen, EdgeRule rule, int place) {
    const Point first = screen.pixel_at(place);
    return bits_of(span_of(triangle, screen, rule, first.y), screen, first.x);
}

ScenePage page_of(const Scene& scene, std::span<const Triangle> triangles, EdgeRule rule) {
    ScenePage page = scene.background.value_or(ScenePage{});
    for (const Triangle& triangle : triangles) paint(triangle, scene.screen, rule, page);
    return page;
}

ScenePage pixels_painted(std::span<const Triangle> triangles, const Screen& screen, EdgeRule rule) {
    const auto all_bits = static_cast<std::uint8_t>(screen.pens() - 1);
    ScenePage page{};
    for (const Triangle& triangle : triangles)
        paint({triangle.corners, all_bits, all_bits}, screen, rule, page);
    return page;
}

}  // namespace tribeam
