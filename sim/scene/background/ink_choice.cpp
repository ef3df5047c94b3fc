#include "scene/background/ink_choice.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <limits>
#include <map>

#include "base/colours.hpp"

namespace tribeam {
namespace {

// How much a dither's grain counts, against the same error in a flat colour.
constexpr float grain_weight = 0.15F;
// An ink that takes less than this off the error is not worth a pen.
constexpr double least_gain = 0.003;
constexpr int exchange_rounds = 2;

// Pixels of nearly one colour, and how far the best mix of any two inks is from it.
struct Shade {
    int pixels = 0;
    std::array<std::array<float, colour_count>, colour_count> error{};
};

float error_of_mix(const glm::vec3& wanted, const glm::vec3& first, const glm::vec3& second) {
    const glm::vec3 span = second - first;
    const float contrast = glm::dot(span, span);
    const float part = contrast == 0 ? 0 : std::clamp(glm::dot(wanted - first, span) / contrast, 0.0F, 1.0F);
    const glm::vec3 miss = first + part * span - wanted;
    return glm::dot(miss, miss) + grain_weight * part * (1 - part) * contrast;
}

std::vector<Shade> shades_in(const Canvas& canvas) {
    std::map<int, std::pair<glm::dvec3, int>> sums;
    for (const glm::vec3& pixel : canvas.pixels) {
        const glm::ivec3 cell = glm::ivec3{pixel} / 16;
        auto& [sum, count] = sums[cell.r << 8 | cell.g << 4 | cell.b];
        sum += pixel;
        ++count;
    }
    std::array<glm::vec3, colour_count> inks{};
    for (int ink = 0; ink < colour_count; ++ink) inks.at(ink) = as_seen(colour_of_ink(ink));

    std::vector<Shade> shades;
    for (const auto& [cell, total] : sums) {
        Shade& shade = shades.emplace_back();
        shade.pixels = total.second;
        const glm::vec3 wanted = as_seen(total.first / static_cast<double>(shade.pixels));
        for (int first = 0; first < colour_count; ++first) {
            for (int second = 0; second < colour_count; ++second)
                shade.error[first][second] = error_of_mix(wanted, inks[first], inks[second]);
        }
    }
    return shades;
}

struct Addition {
    std::uint8_t ink = 0;
    double error = 0;  // of the whole picture, with it
};

Addition best_addition(const std::vector<Shade>& shades, const Inks& inks) {
    std::array<double, colour_count> totals{};
    for (const Shade& shade : shades) {
        const auto least_with = [&](int ink, float least) {
            for (const std::uint8_t other : inks) least = std::min(least, shade.error[ink][other]);
            return least;
        };
        float so_far = std::numeric_limits<float>::max();
        for (const std::uint8_t ink : inks) so_far = least_with(ink, so_far);
        for (int ink = 0; ink < colour_count; ++ink)
            totals[ink] += 1.0 * shade.pixels * least_with(ink, std::min(so_far, shade.error[ink][ink]));
    }
    auto* const best = std::ranges::min_element(totals);
    return {static_cast<std::uint8_t>(best - totals.begin()), *best};
}

}  // namespace

glm::vec3 as_seen(const glm::vec3& colour) {
    return colour * glm::vec3{0.55F, 0.72F, 0.42F};
}

Inks choose_inks(const Canvas& canvas, int most) {
    const std::vector<Shade> shades = shades_in(canvas);
    Inks inks;
    for (double error = std::numeric_limits<double>::max(); std::ssize(inks) < most;) {
        const Addition next = best_addition(shades, inks);
        if (next.error >= error * (1 - least_gain)) break;
        inks.push_back(next.ink);
        error = next.error;
    }
    // The first inks are the picture's averages, which later ones can mix. So each is chosen again.
    for (std::size_t turn = 0; turn < exchange_rounds * inks.size(); ++turn) {
        inks.erase(inks.begin());
        inks.push_back(best_addition(shades, inks).ink);
    }
    return inks;
}

}  // namespace tribeam
