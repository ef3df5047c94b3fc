#include "scene/polygons/pen_grid.hpp"

#include <algorithm>
#include <numeric>

namespace tribeam {

PenGrid::PenGrid(const Screen& screen)
    : screen_{screen}, pens_(static_cast<std::size_t>(screen.width()) * screen.lines) {}

PenGrid::PenGrid(const Screen& screen, const PaintMap& map) : screen_{screen}, pens_{map} {
    std::uint8_t* pen = pens_.data();
    const int width = screen.width();
    for (int y = 0; y < screen.lines; ++y) {
        for (int x = 0; x < width; ++x, ++pen) *pen = pen_of(*pen, x, y);
    }
}

double PenGrid::share_like(const PenGrid& other) const {
    return std::inner_product(pens_.begin(), pens_.end(), other.pens_.begin(), 0, std::plus{},
                              std::equal_to{}) /
           static_cast<double>(pens_.size());
}

int PenGrid::paint(const Chain& chain) {
    int us = chain_cost::head_us;
    Point start = chain.start;
    for (const ChainLink& link : chain.links) {
        us += chain_cost::link_us;
        for (int y = start.y; y < start.y + link.rows(); ++y) {
            const Span span =
                painted_span(screen_, chain.side, link.reach, link.x_after(start.x, y - start.y));
            std::uint8_t* const row = &pens_[y * screen_.width()];
            std::fill(row + span.left, row + span.end, pen_of(chain.paint, 0, 0));
            for (int x = span.left; x < span.end && is_dither(chain.paint); ++x)
                row[x] = pen_of(chain.paint, x, y);
            us += row_us_of(screen_, link.reach, span);
        }
        start = {link.x_after(start.x, link.rows()), start.y + link.rows()};
    }
    return us;
}

}  // namespace tribeam
