#include "scene/polygons/chain_bytes.hpp"

#include <algorithm>

#include "scene/encoding/record_kinds.hpp"

namespace tribeam {
namespace {

// As in firmware/lib/edges.s.
constexpr int list_end = 0x00;
constexpr int select_tile = 0x10;
constexpr int dithered_chain = 0x20;
constexpr int leftwards = 0x08;
constexpr int longest_run = Screen::most_row_bytes - 1;

constexpr std::size_t longest_chain_list = 400;
constexpr int list_us = 90;
constexpr int escape_us = 45;
constexpr int dither_row_us = 4;
constexpr int any_width_row_us = 10;

int tile_of(const std::vector<Point>& corners, Point pixel) {
    const auto holds = [&](Point corner) {
        return corner.x / Chain::tile == pixel.x / Chain::tile && (corner.y > 0) == (pixel.y >= Chain::tile);
    };
    return static_cast<int>(std::ranges::find_if(corners, holds) - corners.begin());
}

void put_chain(Piece& list, const Chain& chain, Point corner, const Screen& screen) {
    const int pen = chain.paint & 15;
    if (is_dither(chain.paint)) {
        const Triangle sample{
            {}, static_cast<std::uint8_t>(pen), static_cast<std::uint8_t>(chain.paint >> 4)};
        const int first = sample.pattern(screen, chain.start.y);
        list.add({dithered_chain, first ^ sample.pattern(screen, chain.start.y + 1), first}, escape_us);
    }
    const int side = chain.side == PaintSide::left ? leftwards : 0;
    list.add({pen << 4 | side | static_cast<int>(chain.links.size()), chain.start.y - corner.y,
              chain.start.x - corner.x},
             0);
    const int extra_row_us =
        (is_dither(chain.paint) ? dither_row_us : 0) + (screen.has_quick_rows() ? 0 : any_width_row_us);
    for (const ChainLink& link : chain.links)
        list.add({link.slope, link.reach << 5 | link.length}, extra_row_us * link.rows());
}

}  // namespace

std::vector<Point> tile_corners(const Screen& screen) {
    std::vector<Point> corners;
    for (int y = 0; y < screen.lines; y += Chain::tile) {
        // The row tables have 256 rows, so the lowest tiles use the last of those, with an offset.
        for (int x = 0; x < screen.width(); x += Chain::tile)
            corners.push_back({x, std::min(y, Screen::most_lines - Chain::tile)});
    }
    return corners;
}

std::vector<Piece> chain_lists(const std::vector<ChainFitter::Fitted>& chains, const Screen& screen) {
    const std::vector<Point> corners = tile_corners(screen);
    std::vector<Piece> lists;
    int selected = -1;
    for (const auto& [chain, us] : chains) {
        if (lists.empty() || lists.back().bytes.size() >= longest_chain_list) {
            lists.emplace_back();
            selected = -1;
        }
        const int tile = tile_of(corners, chain.start);
        if (tile != selected && !screen.has_quick_rows()) {
            // The last two turn a column into where to enter the run to each border.
            const int offset = screen.row_start(corners[tile].y);
            lists.back().add({select_tile, 3 * tile, longest_run - (screen.row_bytes - 1) - offset,
                              longest_run + 1 + offset},
                             escape_us);
        }
        selected = tile;
        put_chain(lists.back(), chain, corners[tile], screen);
        lists.back().time += us;
    }
    for (Piece& list : lists) list.add({list_end}, list_us);
    return lists;
}

Bytes pen_table(const Screen& screen) {
    Bytes table;
    for (int head = 0; head < 256; ++head) table.push_back(screen.byte_in(head >> 4));
    return table;
}

Bytes length_table() {
    Bytes table;
    for (int byte = 0; byte < 256; ++byte)
        put_bytes(table, {ChainLink::lengths[byte % ChainLink::lengths.size()]});
    return table;
}

Bytes slope_table() {
    Bytes table;
    for (const int shift : {0, 8}) {
        for (const int slope : link_slopes()) put_bytes(table, {slope >> shift});
    }
    return table;
}

}  // namespace tribeam
