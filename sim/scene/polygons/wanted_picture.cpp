#include "scene/polygons/wanted_picture.hpp"

#include <algorithm>

namespace tribeam {
namespace {

// A pixel left behind in the open would stay for many frames.
constexpr int speck_weight = 3;
// A star or a spark has only a few pixels. It must not vanish, nor leave a trail.
constexpr int dot_weight = 12;
// The two pages keep different wrong pixels. Where nothing moves, the eye sees those flicker.
constexpr int still_weight = 24;
constexpr std::uint8_t frames_until_still = 7;

std::uint8_t pen_near(const PenGrid& grid, int x, int y) {
    const Screen& screen = grid.screen();
    return grid.row(std::clamp(y, 0, screen.lines - 1))[std::clamp(x, 0, screen.width() - 1)];
}

bool is_beside(std::uint8_t pen, const PenGrid& grid, Point pixel) {
    const auto [x, y] = pixel;
    return pen_near(grid, x - 1, y) == pen || pen_near(grid, x + 1, y) == pen ||
           pen_near(grid, x, y - 1) == pen || pen_near(grid, x, y + 1) == pen;
}

// A small shape, alone on a plain ground.
bool is_dot(const PenGrid& grid, Point pixel) {
    constexpr int reach = 3;
    const auto [x, y] = pixel;
    const std::uint8_t ground = pen_near(grid, x < reach ? x + reach : x - reach, y);
    if (ground == grid.row(y)[x]) return false;
    const Screen& screen = grid.screen();
    for (int row = std::max(y - reach, 0); row <= std::min(y + reach, screen.lines - 1); ++row) {
        for (int column = std::max(x - reach, 0); column <= std::min(x + reach, screen.width() - 1);
             ++column) {
            const bool is_on_rim = std::abs(row - y) == reach || std::abs(column - x) == reach;
            if (is_on_rim && grid.row(row)[column] != ground) return false;
        }
    }
    return true;
}

}  // namespace

WantedPicture::WantedPicture(const Screen& screen)
    : pens_{screen}, frames_unchanged_(static_cast<std::size_t>(screen.width()) * screen.lines) {}

void WantedPicture::become(const PaintMap& map) {
    PenGrid next{pens_.screen(), map};
    std::uint8_t* frames = frames_unchanged_.data();
    for (int y = 0; y < next.screen().lines; ++y) {
        const std::span<const std::uint8_t> was = pens_.row(y);
        const std::span<const std::uint8_t> is = next.row(y);
        for (std::size_t x = 0; x < is.size(); ++x, ++frames)
            *frames = was[x] == is[x] ? std::min<std::uint8_t>(*frames + 1, frames_until_still) : 0;
    }
    pens_ = std::move(next);
}

int WantedPicture::weight_of(Point pixel, const PenGrid& page) const {
    if (is_still(pixel)) return still_weight;
    if (is_dot(pens_, pixel) || is_dot(page, pixel)) return dot_weight;
    return is_beside(page.row(pixel.y)[pixel.x], pens_, pixel) ? 1 : speck_weight;
}

int WantedPicture::weight_of_edge_before(Point pixel) const {
    const bool is_inside = pixel.x > 0 && pixel.x < pens_.screen().width();
    return is_inside && is_still(pixel) && is_still({pixel.x - 1, pixel.y}) ? still_weight : 1;
}

bool WantedPicture::is_still(Point pixel) const {
    return frames_unchanged_[pixel.y * pens_.screen().width() + pixel.x] == frames_until_still;
}

}  // namespace tribeam
