#pragma once

// What firmware/lib/edges.s paints. docs/polygons.md has the bytes.

#include <array>
#include <vector>

#include "scene/polygons/regions.hpp"

namespace tribeam {

// Which way from its edge a chain paints. The edge's own pixel is painted either way.
enum class PaintSide : std::uint8_t { right, left };

// In 256ths of a pixel a row, rising. The steeper an edge, the more rows it has and the finer its slope must
// be.
const std::array<int, 256>& link_slopes();
// The index of the one nearest to this.
int nearest_link_slope(int slope);

// A straight stretch of an edge.
struct ChainLink {
    static constexpr std::array<int, 32> lengths{1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11,
                                                 12, 13, 14, 15, 16, 17, 18, 19, 20, 22, 24,
                                                 26, 28, 30, 32, 35, 38, 42, 47, 53, 60};
    // The whole bytes that are painted beyond the edge's own. The last is all, up to the screen's edge.
    static constexpr int to_the_border = -1;
    static constexpr std::array<int, 8> reaches{0, 1, 2, 4, 7, 12, 22, to_the_border};

    // Indices of the two lists above, and of link_slopes().
    int length = 0;
    int reach = 0;
    int slope = 0;

    [[nodiscard]] int rows() const { return lengths[length]; }
    // Where its edge is after some rows.
    [[nodiscard]] int x_after(int first_x, int rows_done) const {
        return (first_x * 256 + 128 + rows_done * link_slopes()[slope]) >> 8;
    }
};

// A stretch of an edge with one paint beside it. Each link starts in the middle of the pixel that the last
// one reached.
struct Chain {
    static constexpr int most_links = 7;
    // It stays within a tile of this size, since its x and y are bytes.
    static constexpr int tile = 256;

    Point start;
    Paint paint = 0;
    PaintSide side = PaintSide::right;
    std::vector<ChainLink> links{};
};

// The Z80's time, from the header of edges.s, and the bytes.
namespace chain_cost {
inline constexpr int head_us = 47;
inline constexpr int link_us = 44;
inline constexpr int row_us = 27;
inline constexpr int border_row_us = 17;
inline constexpr int byte_us = 3;
inline constexpr int head_bytes = 3;
inline constexpr int link_bytes = 2;
}  // namespace chain_cost

}  // namespace tribeam
