#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "scene/compiler/raster.hpp"

namespace tribeam {

// Which facet should show at each pixel. Of two in the same plane it is the later, like a decal on a wall.
class DepthBuffer {
public:
    static constexpr std::int32_t background = -1;

    DepthBuffer(std::span<const Facet> facets, const Raster& raster);

    [[nodiscard]] const Raster& raster() const { return raster_; }
    [[nodiscard]] std::int32_t nearest(int x, int y) const { return nearest_[raster_.index_of(x, y)]; }
    [[nodiscard]] std::span<const std::int32_t> all_nearest() const { return nearest_; }

private:
    Raster raster_;
    std::vector<std::int32_t> nearest_;
};

}  // namespace tribeam
