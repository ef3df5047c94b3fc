#include "scene/stream/stream_pictures.hpp"

#include <algorithm>
#include <span>

namespace tribeam {
namespace {

// The first pixel of row y whose point is on the edge or to its right.
int first_pixel_from(Point top, Point bottom, int y) {
    const int rows = bottom.y - top.y;
    const int crossing = 2 * rows * top.x + (2 * (y - top.y) + 1) * (bottom.x - top.x);  // x times 2 rows
    return (crossing + 2 * rows - 1) / (4 * rows);
}

// From pixel `from` up to, but without, pixel `to`.
void fill_stream_row(std::uint8_t* row, int from, int to, std::uint8_t pattern) {
    if (from >= to) return;
    const auto plot = [&](int x) { row[x / 2] ^= (row[x / 2] ^ pattern) & PolygonStream::screen.mask_of(x); };
    plot(from);
    plot(to - 1);
    std::fill(row + (from + 1) / 2, row + to / 2, pattern);
}

void draw_polygon(ScenePage& page, const StreamPolygon& polygon, std::vector<int>& crossings) {
    const std::vector<Point>& corners = polygon.corners;
    const std::uint8_t pattern = PolygonStream::screen.byte_in(polygon.pen);
    const auto [highest, lowest] = std::ranges::minmax(corners, {}, &Point::y);
    for (int y = highest.y; y < lowest.y; ++y) {
        crossings.clear();
        for (Point from = corners.back(); const Point to : corners) {
            if (from.y <= y && y < to.y) crossings.push_back(first_pixel_from(from, to, y));
            if (to.y <= y && y < from.y) crossings.push_back(first_pixel_from(to, from, y));
            from = to;
        }
        std::ranges::sort(crossings);
        std::uint8_t* const row = &page.at(PolygonStream::screen.row_start(y));
        for (std::size_t i = 0; i < crossings.size(); i += 2)
            fill_stream_row(row, crossings[i], crossings[i + 1], pattern);
    }
}

}  // namespace

std::vector<ScenePage> right_pictures(const PolygonStream& stream) {
    std::vector<ScenePage> pictures;
    pictures.reserve(stream.frames.size());
    ScenePage page{};
    std::vector<int> crossings;
    for (const StreamFrame& frame : stream.frames) {
        if (frame.clears) page.fill(0);
        for (const StreamPolygon& polygon : frame.polygons) draw_polygon(page, polygon, crossings);
        pictures.push_back(page);
    }
    return pictures;
}

}  // namespace tribeam
