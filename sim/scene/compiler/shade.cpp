#include "scene/compiler/shade.hpp"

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

}  // namespace tribeam
