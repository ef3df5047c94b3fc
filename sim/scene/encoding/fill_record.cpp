#include "scene/encoding/fill_record.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>

namespace tribeam {
namespace {

struct Edge {
    int x = 0;  // on its first row
    int dx = 0;
    int dy = 0;

    // Under the tight rule.
    [[nodiscard]] int x_after(int rows) const { return x + rows * dx / dy; }
    [[nodiscard]] Edge mirrored() const { return {-x, -dx, dy}; }
};

// A triangle as the filler walks it: two edges from the top, of which one may turn a corner.
struct Outline {
    RecordShape shape = RecordShape::flat;
    int top = 0;
    int corner = 0;  // equal to bottom if flat
    int bottom = 0;
    Edge left;
    Edge right;
    Edge after_corner;
};

Edge edge_between(Point from, Point to) {
    return {from.x, to.x - from.x, to.y - from.y};
}

std::optional<Outline> outline_of(const Triangle& triangle) {
    const auto [top, middle, bottom] = triangle.top_to_bottom();
    if (top.y == bottom.y) return std::nullopt;

    const Edge whole = edge_between(top, bottom);
    const Edge upper = edge_between(top, middle);
    const Edge lower = edge_between(middle, bottom);
    const Edge& first = upper.dy == 0 ? lower : upper;
    const bool middle_is_left = upper.dx * whole.dy < whole.dx * upper.dy;
    const bool flat = upper.dy == 0 || lower.dy == 0;
    const RecordShape cornered = middle_is_left ? RecordShape::corner_left : RecordShape::corner_right;
    return Outline{.shape = flat ? RecordShape::flat : cornered,
                   .top = top.y,
                   .corner = flat ? bottom.y : middle.y,
                   .bottom = bottom.y,
                   .left = middle_is_left ? first : whole,
                   .right = middle_is_left ? whole : first,
                   .after_corner = lower};
}

Bytes start_record(const Triangle& triangle, RecordForm form, RecordShape shape, int first_row, int extent) {
    Bytes record;
    put_bytes(record,
              {record_kind(form, shape, triangle), first_row, triangle.pattern(Screen{}, first_row), extent});
    return record;
}

// An edge in 8.8 fixed point.
struct ShortEdge {
    int start = 0;  // on the edge's first row
    int slope = 0;
};

// A start and slope that give the edge's own x on its rows first to last, if there are any. The slopes that
// work form an interval round the true one, so only its two neighbours need trying.
std::optional<ShortEdge> shorten(const Edge& edge, int first, int last) {
    const int truncated = edge.dx * 256 / edge.dy;
    for (const int slope : {truncated, truncated + (edge.dx < 0 ? -1 : 1)}) {
        int lowest = edge.x_after(first) * 256 - first * slope;
        int highest = lowest + 255;
        for (int row = first + 1; row <= last && lowest <= highest; ++row) {
            const int start = edge.x_after(row) * 256 - row * slope;
            lowest = std::max(lowest, start);
            highest = std::min(highest, start + 255);
        }
        if (lowest <= highest) return ShortEdge{lowest, slope};
    }
    return std::nullopt;
}

// The quicker form, for the tight rule, where 8 bits of fraction are enough for every edge.
std::optional<Bytes> short_record(const Triangle& triangle, Outline outline) {
    const int skipped = outline.left.x == outline.right.x ? 1 : 0;  // a pointed top's row is empty
    const int height = outline.bottom - outline.top;
    if (height == skipped) return Bytes{};

    // The upper section includes the corner's row, so a corner on the last row needs no turn.
    const int upper_rows = std::min(outline.corner + 1, outline.bottom) - outline.top;
    const int lower_rows = height - upper_rows;
    if (lower_rows == 0) outline.shape = RecordShape::flat;

    Bytes record = start_record(triangle, RecordForm::short_edges, outline.shape, outline.top + skipped,
                                upper_rows - skipped);
    for (const Edge& edge : {outline.left, outline.right}) {
        const auto fitted = shorten(edge, skipped, std::min(edge.dy, height - 1));
        if (!fitted) return std::nullopt;
        put_word(record, fitted->start + (skipped - 1) * fitted->slope);
        put_word(record, fitted->slope);
    }
    if (outline.shape != RecordShape::flat) {
        const auto fitted = shorten(outline.after_corner, 0, lower_rows);
        if (!fitted) return std::nullopt;
        put_bytes(record, {fitted->start, lower_rows});
        put_word(record, fitted->slope);
    }
    return record;
}

// In 8.16 fixed point, rounded away from zero for the tight rule and to just short of that for the article's.
// Over 255 rows the error stays below 1/dy, the least by which an edge can miss a pixel.
int tall_slope(const Edge& edge, EdgeRule rule) {
    if (edge.dx == 0) return 0;
    int size = (std::abs(edge.dx) * 65536 + edge.dy - 1) / edge.dy;
    // A slope of 128 or more hides its sign from the filler. It has one row, and must do without a fraction.
    if (rule == EdgeRule::article) size -= edge.dy == 1 ? 65536 : 1;
    return edge.dx < 0 ? -size : size;
}

Bytes tall_record(const Triangle& triangle, const Outline& outline, EdgeRule rule) {
    const RecordForm form = rule == EdgeRule::tight ? RecordForm::tall : RecordForm::inclusive;
    Bytes record = start_record(triangle, form, outline.shape, outline.top, outline.corner);

    // The two sides split their slopes differently, to suit the registers that take them.
    const auto put_left = [&](const Edge& edge, int companion) {
        const int slope = tall_slope(edge, rule);
        put_bytes(record, {slope, companion});
        put_word(record, slope >> 8);
    };
    const auto put_right = [&](const Edge& edge, int companion) {
        const int slope = tall_slope(edge.mirrored(), rule);
        put_bytes(record, {slope >> 16, companion});
        put_word(record, slope);
    };
    if (outline.shape == RecordShape::corner_left) put_left(outline.after_corner, outline.bottom);
    if (outline.shape == RecordShape::corner_right) put_right(outline.after_corner, outline.bottom);
    put_right(outline.right, -outline.right.x);
    put_left(outline.left, outline.left.x);
    return record;
}

}  // namespace

Bytes fill_record(const Triangle& triangle, EdgeRule rule) {
    const auto outline = outline_of(triangle);
    if (!outline) return {};
    if (rule == EdgeRule::tight) {
        if (auto record = short_record(triangle, *outline)) return std::move(*record);
    }
    return tall_record(triangle, *outline, rule);
}

}  // namespace tribeam
