#pragma once

#include <array>
#include <vector>

#include "scene/polygons/wanted_picture.hpp"

namespace tribeam {

// What a byte of data and a microsecond are worth, in wrong pixels.
struct Prices {
    double byte = 0;
    double us = 0;
};

// For one edge of a region, what each row costs if it is left alone, or painted with each reach.
struct RowCosts {
    using ByReach = std::array<double, ChainLink::reaches.size()>;

    std::vector<std::int16_t> x;
    std::vector<int> weight_of_x;  // for each pixel by which a link misses it
    std::vector<double> unpainted;
    std::vector<ByReach> painted_above;  // sums over the rows before each, with one more for the end
};

// Regions are painted from left to right, so one may spill over its right edge, and its neighbours then mend
// that. It may not spill to the left. Painting leftwards is only a short cut, to what has changed at a wide
// region's end. Returns false if there is nothing to paint.
bool find_row_costs(const Region& region, PaintSide side, const PenGrid& page, const WantedPicture& wanted,
                    const Prices& prices, RowCosts& costs);

}  // namespace tribeam
