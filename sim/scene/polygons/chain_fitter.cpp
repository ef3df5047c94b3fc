#include "scene/polygons/chain_fitter.hpp"

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <limits>

namespace tribeam {

std::vector<ChainFitter::Fitted> ChainFitter::fit(const PaintMap& map, const WantedPicture& wanted,
                                                  const Prices& prices, PenGrid& page) {
    std::vector<Fitted> fitted;
    for (const Region& region : regions_of(map, page.screen(), Chain::tile)) {
        for (const PaintSide side : {PaintSide::left, PaintSide::right}) {
            if (!find_row_costs(region, side, page, wanted, prices, costs_)) continue;
            plan(page.screen(), side, prices);
            for (Chain& chain : chains_of(region, side)) {
                const int us = page.paint(chain);
                fitted.push_back({std::move(chain), us});
            }
        }
    }
    return fitted;
}

// From the last row up. Every link starts on the true edge, so what comes below a row is the same for all
// above it.
void ChainFitter::plan(const Screen& screen, PaintSide side, const Prices& prices) {
    constexpr int misses_before_giving_up = 2;
    const double head_price = prices.byte * chain_cost::head_bytes + prices.us * chain_cost::head_us;
    const double link_price = prices.byte * chain_cost::link_bytes + prices.us * chain_cost::link_us;
    const int rows = static_cast<int>(costs_.x.size());
    ways_.assign(rows + 1, {});
    for (int row = rows - 1; row >= 0; --row) {
        Way& way = ways_[row];
        way.linked_cost = std::numeric_limits<double>::infinity();
        for (int length = 0, misses = 0;
             length < std::ssize(ChainLink::lengths) && misses < misses_before_giving_up; ++length) {
            const int end = row + ChainLink::lengths[length];
            if (end > rows) break;
            const std::optional<int> last = try_link(screen, side, row, length, false, link_price);
            const std::optional<int> inner =
                end < rows ? try_link(screen, side, row, length, true, link_price) : last;
            // Once it is this far out, the edge has turned a corner, and longer links are worse still.
            const double too_far = (end - row) / 2.0 + 2 * link_price + 2;
            misses = last.value_or(0) > too_far && inner.value_or(INT_MAX) > too_far ? misses + 1 : 0;
        }
        const double left_alone = costs_.unpainted[row] + ways_[row + 1].cost;
        way.starts_chain = way.linked_cost + head_price < left_alone;
        way.cost = way.starts_chain ? way.linked_cost + head_price : left_alone;
    }
}

std::optional<int> ChainFitter::try_link(const Screen& screen, PaintSide side, int row, int length,
                                         bool goes_on, double price) {
    const std::int16_t* const x = &costs_.x[row];
    const int rows = ChainLink::lengths[length];
    // It aims at the next link's first row, or else at its own last.
    const int steps = goes_on ? rows : rows - 1;
    ChainLink link{length, 0, nearest_link_slope(steps == 0 ? 0 : (x[steps] - x[0]) * 256 / steps)};
    const int last_x = link.x_after(x[0], rows - 1);
    if (goes_on && link.x_after(x[0], rows) != x[rows]) return std::nullopt;
    if (last_x < 0 || last_x >= screen.width() || last_x / Chain::tile != x[0] / Chain::tile)
        return std::nullopt;

    int out = 0;
    int cost_of_out = 0;
    const int slope = link_slopes()[link.slope];
    for (int i = 0, place = x[0] * 256 + 128; i < rows; ++i, place += slope) {
        const int pixels = std::abs((place >> 8) - x[i]);
        out += pixels;
        cost_of_out += pixels * costs_.weight_of_x[row + i];
    }

    const int column =
        (side == PaintSide::right ? std::max<int>(x[0], last_x) : std::min<int>(x[0], last_x)) >>
        (screen.mode + 1);
    const int room = side == PaintSide::right ? screen.row_bytes - 1 - column : column;
    const Way& next = ways_[row + rows];
    const double rest = cost_of_out + price + (goes_on ? next.linked_cost : next.cost);
    Way& way = ways_[row];
    for (link.reach = 0; link.reach < std::ssize(ChainLink::reaches) && rest < way.linked_cost;
         ++link.reach) {
        const double cost =
            rest + costs_.painted_above[row + rows][link.reach] - costs_.painted_above[row][link.reach];
        if (cost >= way.linked_cost || ChainLink::reaches[link.reach] > room) continue;
        way.linked_cost = cost;
        way.link = link;
        way.goes_on = goes_on;
    }
    return out;
}

std::vector<Chain> ChainFitter::chains_of(const Region& region, PaintSide side) const {
    std::vector<Chain> chains;
    bool is_open = false;
    for (std::size_t row = 0; row < costs_.x.size();) {
        const Way& way = ways_[row];
        if (!is_open && !way.starts_chain) {
            ++row;
            continue;
        }
        if (!is_open || chains.back().links.size() == Chain::most_links)
            chains.push_back({{costs_.x[row], region.spans.top + static_cast<int>(row)}, region.paint, side});
        chains.back().links.push_back(way.link);
        is_open = way.goes_on;
        row += way.link.rows();
    }
    return chains;
}

}  // namespace tribeam
