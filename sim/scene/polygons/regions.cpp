#include "scene/polygons/regions.hpp"

#include <algorithm>
#include <cstdlib>

namespace tribeam {
namespace {

// The rows of a thin, shallow shape do not touch. They are still one region if they are this near.
constexpr int widest_gap = 24;

struct PaintRun {
    Span span;
    Paint paint = 0;
    int region = -1;
};
using RunRow = std::vector<PaintRun>;

RunRow runs_in(std::span<const Paint> row, int tile) {
    RunRow runs;
    for (int x = 0; x < std::ssize(row); x = runs.back().span.end) {
        const int limit = std::min(static_cast<int>(row.size()), (x / tile + 1) * tile);
        int end = x + 1;
        while (end < limit && row[end] == row[x]) ++end;
        runs.push_back({{x, end}, row[x]});
    }
    return runs;
}

// How well a run carries on the one above it, or 0 if it cannot. The left edge counts most, since most chains
// follow it.
int kinship(const PaintRun& above, const PaintRun& below, int tile) {
    const int gap = std::max(above.span.left, below.span.left) - std::min(above.span.end, below.span.end);
    if (above.paint != below.paint || gap > widest_gap || above.span.left / tile != below.span.left / tile)
        return 0;
    const auto moved = [](int from, int to) { return std::min(std::abs(to - from), 30); };
    return 100 - 2 * moved(above.span.left, below.span.left) - moved(above.span.end, below.span.end);
}

// Gives runs the regions of those above, as two texts are aligned. No two links cross, so the regions have an
// order.
void carry_on(const RunRow& above, RunRow& below, int tile) {
    const std::size_t stride = below.size() + 1;
    std::vector<int> best((above.size() + 1) * stride);
    for (std::size_t a = 1; a <= above.size(); ++a) {
        for (std::size_t b = 1; b <= below.size(); ++b) {
            const std::size_t at = a * stride + b;
            best[at] = std::max({best[at - 1], best[at - stride],
                                 best[at - stride - 1] + kinship(above[a - 1], below[b - 1], tile)});
        }
    }
    for (std::size_t a = above.size(), b = below.size(); a > 0 && b > 0;) {
        const std::size_t at = a * stride + b;
        if (best[at] == best[at - 1]) {
            --b;
        } else if (best[at] == best[at - stride]) {
            --a;
        } else {
            below[--b].region = above[--a].region;
        }
    }
}

std::vector<Region> from_left_to_right(std::vector<Region> regions,
                                       const std::vector<std::vector<int>>& to_the_right) {
    std::vector<int> waits(regions.size());
    for (const std::vector<int>& neighbours : to_the_right) {
        for (const int neighbour : neighbours) ++waits[neighbour];
    }
    std::vector<int> ready;
    for (int i = static_cast<int>(regions.size()); i-- > 0;) {
        if (waits[i] == 0) ready.push_back(i);
    }
    std::vector<Region> ordered;
    while (!ready.empty()) {
        const int next = ready.back();
        ready.pop_back();
        ordered.push_back(std::move(regions[next]));
        for (const int neighbour : to_the_right[next]) {
            if (--waits[neighbour] == 0) ready.push_back(neighbour);
        }
    }
    return ordered;
}

}  // namespace

PaintMap paint_map_of(std::span<const Triangle> triangles, const Screen& screen, EdgeRule rule) {
    PaintMap map(static_cast<std::size_t>(screen.width()) * screen.lines);
    for (const Triangle& triangle : triangles) {
        const Spans spans = spans_of(triangle, screen, rule);
        for (int y = spans.top; const auto [left, end] : spans.rows)
            std::fill_n(map.begin() + y++ * screen.width() + left, end - left,
                        paint_of(triangle.pen, triangle.pen2));
    }
    return map;
}

PaintMap paint_map_of(const ScenePage& page, const Screen& screen) {
    const int pixels = screen.pixels_a_byte();
    std::array<std::array<Paint, 8>, 256> paints_in{};
    ScenePage sample{};
    for (int byte = 0; byte < 256; ++byte) {
        sample[0] = byte;
        for (int x = 0; x < pixels; ++x) paints_in[byte][x] = paint_of(1, 1) * screen.pen_at(sample, {x, 0});
    }
    PaintMap map(static_cast<std::size_t>(screen.width()) * screen.lines);
    auto next = map.begin();
    for (int y = 0; y < screen.lines; ++y) {
        for (const std::uint8_t byte : std::span{page}.subspan(screen.row_start(y), screen.row_bytes)) {
            for (int x = 0; x < pixels; ++x) *next++ = paints_in[byte][x];
        }
    }
    return map;
}

std::vector<Region> regions_of(const PaintMap& map, const Screen& screen, int tile) {
    std::vector<Region> regions;
    std::vector<std::vector<int>> to_the_right;
    RunRow above;
    for (int y = 0; y < screen.lines; ++y) {
        RunRow runs = runs_in(std::span{map}.subspan(y * screen.width(), screen.width()), tile);
        if (y % tile != 0) carry_on(above, runs, tile);
        for (PaintRun& run : runs) {
            if (run.region < 0) {
                run.region = static_cast<int>(regions.size());
                regions.push_back({run.paint, {y}});
                to_the_right.emplace_back();
            }
            regions[run.region].spans.rows.push_back(run.span);
        }
        for (std::size_t i = 1; i < runs.size(); ++i) {
            std::vector<int>& neighbours = to_the_right[runs[i - 1].region];
            if (neighbours.empty() || neighbours.back() != runs[i].region)
                neighbours.push_back(runs[i].region);
        }
        above = std::move(runs);
    }
    return from_left_to_right(std::move(regions), to_the_right);
}

}  // namespace tribeam
