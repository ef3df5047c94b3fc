#pragma once

#include <vector>

#include "scene/polygons/pen_grid.hpp"

namespace tribeam {

// What a page should show, and how much it matters where it does not. A weight of 1 is for a moving edge that
// is one pixel out, which goes unseen.
class WantedPicture {
public:
    // In pen 0.
    explicit WantedPicture(const Screen& screen);

    // Goes on to the page's next frame.
    void become(const PaintMap& map);

    [[nodiscard]] const PenGrid& pens() const { return pens_; }
    // Of a pixel that is wrong on the page.
    [[nodiscard]] int weight_of(Point pixel, const PenGrid& page) const;
    // Of each pixel by which the edge to the left of this one is out.
    [[nodiscard]] int weight_of_edge_before(Point pixel) const;

private:
    [[nodiscard]] bool is_still(Point pixel) const;

    PenGrid pens_;
    std::vector<std::uint8_t> frames_unchanged_;
};

}  // namespace tribeam
