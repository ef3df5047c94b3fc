#include "scene/polygons/row_costs.hpp"

#include <algorithm>

namespace tribeam {
namespace {

constexpr int widest_row = Screen::most_row_bytes * 8;
// A chain's bytes, shared between its rows.
constexpr double usual_bytes_a_row = 0.25;
// Painting a wide region from end to end also makes its neighbours paint more.
constexpr double crossing_weight = 1.6;

// One row of a region, as it is and as it should be.
class RegionRow {
public:
    RegionRow(const Span& span, int y, const PenGrid& page, const WantedPicture& wanted, const Prices& prices)
        : screen_{page.screen()},
          span_{span},
          is_{page.row(y)},
          wanted_{wanted.pens().row(y)},
          prices_{prices},
          left_edge_weight_{wanted.weight_of_edge_before({span.left, y})} {
        wrong_before_[span.left] = 0;
        for (int x = span.left; x < span.end; ++x)
            wrong_before_[x + 1] = wrong_before_[x] + (is_wrong(x) ? wanted.weight_of({x, y}, page) : 0);
    }

    // Each returns the cost of leaving it.
    double cost_rightwards(RowCosts::ByReach& painted) const {
        int looked_at = span_.end;
        int spoilt = 0;
        for (int reach = 0; reach < std::ssize(painted); ++reach) {
            const Span span = painted_span(screen_, PaintSide::right, reach, span_.left);
            for (; looked_at < span.end; ++looked_at) {
                const bool is_harmless = wanted_[looked_at] == wanted_[span_.left];
                spoilt += is_wrong(looked_at) || is_harmless ? 0 : 1;
            }
            painted[reach] = wrong_in(std::min(span.end, span_.end), span_.end) + time_cost(reach, span) +
                             spill_cost(spoilt);
        }
        return wrong_in(span_.left, span_.end);
    }

    double cost_leftwards(RowCosts::ByReach& painted) const {
        const int first = end_of_longest_right_stretch();
        // What it leaves may still be painted from the other side.
        const double crossing = crossing_weight * (repaint_cost(first - span_.left) + edge_cost());
        const auto cost_of_leaving = [&](int end) {
            return std::min<double>(wrong_in(first, std::max(end, first)), crossing);
        };
        for (int reach = 0; reach < std::ssize(painted); ++reach) {
            const Span span = painted_span(screen_, PaintSide::left, reach, span_.end - 1);
            painted[reach] = cost_of_leaving(span.left) +
                             left_edge_weight_ * std::max(span_.left - span.left, 0) + time_cost(reach, span);
        }
        return cost_of_leaving(span_.end);
    }

private:
    [[nodiscard]] bool is_wrong(int x) const { return is_[x] != wanted_[x]; }
    [[nodiscard]] int wrong_in(int left, int end) const { return wrong_before_[end] - wrong_before_[left]; }

    [[nodiscard]] int end_of_longest_right_stretch() const {
        int longest = 0;
        int its_end = span_.end;
        for (int x = span_.left, length = 0; x < span_.end; ++x) {
            length = is_wrong(x) ? 0 : length + 1;
            its_end = length > longest ? x + 1 : its_end;
            longest = std::max(longest, length);
        }
        return its_end;
    }

    [[nodiscard]] double time_cost(int reach, const Span& span) const {
        return prices_.us * row_us_of(screen_, reach, span);
    }
    [[nodiscard]] double repaint_cost(int pixels) const {
        return prices_.us * chain_cost::byte_us * pixels / screen_.pixels_a_byte();
    }
    // Of one more row for some chain.
    [[nodiscard]] double edge_cost() const {
        return prices_.us * chain_cost::row_us + prices_.byte * usual_bytes_a_row;
    }

    // The neighbour paints what was spoilt. If its edge was right, that is a row which it could have left
    // alone.
    [[nodiscard]] double spill_cost(int spoilt) const {
        if (spoilt == 0) return 0;
        return repaint_cost(spoilt) + (is_wrong(span_.end) ? 0 : std::min<double>(spoilt, edge_cost()));
    }

    const Screen& screen_;
    Span span_;
    std::span<const std::uint8_t> is_;
    std::span<const std::uint8_t> wanted_;
    const Prices& prices_;
    int left_edge_weight_;
    std::array<int, widest_row + 1> wrong_before_;
};

}  // namespace

bool find_row_costs(const Region& region, PaintSide side, const PenGrid& page, const WantedPicture& wanted,
                    const Prices& prices, RowCosts& costs) {
    costs.x.clear();
    costs.weight_of_x.clear();
    costs.unpainted.clear();
    costs.painted_above.assign(1, {});
    for (int y = region.spans.top; const Span& span : region.spans.rows) {
        costs.weight_of_x.push_back(
            wanted.weight_of_edge_before({side == PaintSide::right ? span.left : span.end, y}));
        const RegionRow row{span, y++, page, wanted, prices};
        RowCosts::ByReach sums{};
        costs.x.push_back(static_cast<std::int16_t>(side == PaintSide::right ? span.left : span.end - 1));
        costs.unpainted.push_back(side == PaintSide::right ? row.cost_rightwards(sums)
                                                           : row.cost_leftwards(sums));
        std::ranges::transform(sums, costs.painted_above.back(), sums.begin(), std::plus{});
        costs.painted_above.push_back(sums);
    }
    return std::ranges::any_of(costs.unpainted, [](double cost) { return cost > 0; });
}

}  // namespace tribeam
