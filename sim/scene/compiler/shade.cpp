#include "scene/compiler/shade.hpp"

#include <algorithm>
#include <glm/gtc/color_space.hpp>

#include "base/colours.hpp"

namespace tribeam {

const Oklab& blend_of(std::uint8_t first, std::uint8_t second) {
    static const auto blends = [] {
        const auto light_of = [](int ink) {
            const auto [red, green, blue] = guns_of(ink);
            return glm::convertSRGBToLinear(glm::dvec3{red, green, blue} / 2.0);
        };
        std::array<std::array<Oklab, colour_count>, colour_count> table{};
        for (int a = 0; a < colour_count; ++a) {
            for (int b = 0; b < colour_count; ++b) table[a][b] = oklab_of((light_of(a) + light_of(b)) / 2.0);
        }
        return table;
    }();
    return blends.at(first).at(second);
}

double difference(const Oklab& first, const Oklab& second) {
    constexpr double hue_weight = 2;
    const Oklab step = first - second;
    return step.x * step.x + hue_weight * (step.y * step.y + step.z * step.z);
}

std::pair<double, double> usual_range(std::span<const Patch> patches,
                                      const std::function<double(const Tone&)>& measure) {
    constexpr double extreme_share = 0.05;  // of the area, at each end
    std::vector<std::pair<double, double>> sorted;
    double total = 0;
    for (const auto& [tone, area] : patches) {
        sorted.emplace_back(measure(tone), area);
        total += area;
    }
    std::ranges::sort(sorted);
    std::pair<double, double> range;
    double below = 0;
    for (const auto& [value, area] : sorted) {
        if (below <= extreme_share * total) range.first = value;
        if (below <= (1 - extreme_share) * total) range.second = value;
        below += area;
    }
    return range;
}

}  // namespace tribeam
