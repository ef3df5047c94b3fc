#pragma once

#include <span>
#include <vector>

#include "scene/polygons/chain.hpp"

namespace tribeam {

// The pen of each pixel of a page, as the Z80 will leave it.
class PenGrid {
public:
    // In pen 0.
    explicit PenGrid(const Screen& screen);
    PenGrid(const Screen& screen, const PaintMap& map);

    [[nodiscard]] const Screen& screen() const { return screen_; }
    [[nodiscard]] std::span<const std::uint8_t> row(int y) const {
        return std::span{pens_}.subspan(y * screen_.width(), screen_.width());
    }
    [[nodiscard]] double share_like(const PenGrid& other) const;

    // Returns the Z80's time.
    int paint(const Chain& chain);

private:
    Screen screen_;
    std::vector<std::uint8_t> pens_;
};

// The pixels that a link paints in a row where its edge is at x.
inline Span painted_span(const Screen& screen, PaintSide side, int reach, int x) {
    const int bytes =
        ChainLink::reaches[reach] == ChainLink::to_the_border ? screen.row_bytes : ChainLink::reaches[reach];
    const int pixels = screen.pixels_a_byte();
    const int first_of_byte = x & -pixels;
    return side == PaintSide::right ? Span{x, std::min(first_of_byte + (bytes + 1) * pixels, screen.width())}
                                    : Span{std::max(first_of_byte - bytes * pixels, 0), x + 1};
}

inline int row_us_of(const Screen& screen, int reach, const Span& painted) {
    const int whole_bytes = (painted.end - painted.left - 1) >> (screen.mode + 1);
    const bool finds_border = ChainLink::reaches[reach] == ChainLink::to_the_border;
    return chain_cost::row_us + chain_cost::byte_us * whole_bytes +
           (finds_border ? chain_cost::border_row_us : 0);
}

}  // namespace tribeam
