#include "scene/polygons/chain.hpp"

#include <algorithm>
#include <cstdlib>

namespace tribeam {
namespace {

constexpr int steepest = 64 * 256;

}  // namespace

const std::array<int, 256>& link_slopes() {
    static constexpr std::array<int, 256> slopes = [] {
        // Up to each slope, the step between two.
        constexpr std::array<std::pair<int, int>, 7> steps{
            {{256, 8}, {768, 16}, {1280, 32}, {2048, 64}, {4096, 128}, {8192, 512}, {steepest, 704}}};
        std::array<int, 256> all{};
        for (int i = 1, slope = 0; i <= 128; ++i) {
            slope +=
                std::ranges::find_if(steps, [slope](const auto& step) { return slope < step.first; })->second;
            all[128 - i] = -slope;
            if (i < 128) all[128 + i] = slope;
        }
        return all;
    }();
    return slopes;
}

int nearest_link_slope(int slope) {
    static const std::vector<std::uint8_t> nearest = [] {
        std::vector<std::uint8_t> indices;
        const std::array<int, 256>& slopes = link_slopes();
        for (int wanted = -steepest, i = 0; wanted <= steepest; ++wanted) {
            if (i < 255 && std::abs(slopes[i + 1] - wanted) < std::abs(slopes[i] - wanted)) ++i;
            indices.push_back(i);
        }
        return indices;
    }();
    return nearest[std::clamp(slope, -steepest, steepest) + steepest];
}

}  // namespace tribeam
