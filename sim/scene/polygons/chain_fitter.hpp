#pragma once

#include <optional>
#include <vector>

#include "scene/polygons/row_costs.hpp"

namespace tribeam {

// Finds the chains that bring a page nearest to a picture for their price.
class ChainFitter {
public:
    struct Fitted {
        Chain chain;
        int us = 0;
    };

    // In the order of painting. They are painted on the page too.
    std::vector<Fitted> fit(const PaintMap& map, const WantedPicture& wanted, const Prices& prices,
                            PenGrid& page);

private:
    // The cheapest way to deal with an edge from one row down.
    struct Way {
        double cost = 0;  // if no chain comes from above
        bool starts_chain = false;
        double linked_cost = 0;  // if a link starts here
        ChainLink link{};
        bool goes_on = false;  // with another link
    };

    void plan(const Screen& screen, PaintSide side, const Prices& prices);
    // Returns how many pixels its edge is out, or nothing if there is no such link.
    std::optional<int> try_link(const Screen& screen, PaintSide side, int row, int length, bool goes_on,
                                double price);
    [[nodiscard]] std::vector<Chain> chains_of(const Region& region, PaintSide side) const;

    RowCosts costs_;
    std::vector<Way> ways_;
};

}  // namespace tribeam
