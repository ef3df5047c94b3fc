#include "scene/compiler/two_inks.hpp"

#include <algorithm>
#include <cmath>

#include "base/colours.hpp"

namespace tribeam {
namespace {

constexpr double least_contrast = 0.45;  // in lightness, between the two inks
// Shares of that range.
constexpr double dark_below = 0.3;
constexpr double light_from = 0.7;

std::uint8_t second_ink(std::span<const Patch> patches, const Lighting& lighting, std::uint8_t first) {
    Oklab sum{};
    double total = 0;
    for (const auto& [tone, area] : patches) {
        sum += lighting.exposed(tone) * area;
        total += area;
    }
    // The dither darkens it, so the ink itself should be lighter than the model.
    const Oklab mean = total > 0 ? sum / total : Oklab{1, 0, 0};
    const Oklab wanted{(mean.x + 1) / 2, mean.y, mean.z};
    const auto fault = [&](std::uint8_t ink) {
        const double contrast = std::abs(colour_of(ink).x - colour_of(first).x);
        return std::pair{std::max(least_contrast - contrast, 0.0), difference(colour_of(ink), wanted)};
    };
    std::uint8_t best = 0;
    for (std::uint8_t ink = 1; ink < colour_count; ++ink) {
        if (fault(ink) < fault(best)) best = ink;
    }
    return best;
}

}  // namespace

Colouring colour_in_two_inks(std::span<const Patch> patches, const Lighting& lighting,
                             const GivenInks& given) {
    Inks inks = given.inks;
    if (inks.size() == 1) inks.push_back(second_ink(patches, lighting, inks[0]));

    // Where pen 0 alone would lose the outline, the dither stands in with its pixels swapped.
    // That leaves a seam between two dithered faces.
    std::array<Pens, 3> tones{given.shares_pen_0 ? Pens{0, 0} : Pens{1, 0}, Pens{0, 1}, Pens{1, 1}};
    if (colour_of(inks[1]).x < colour_of(inks[0]).x) std::ranges::reverse(tones);
    const auto range = usual_range(patches, [&](const Tone& tone) { return lighting.lit(tone).x; });
    return {inks, [&lighting, tones, range](const Tone& tone) {
                const auto [darkest, lightest] = range;
                if (lightest == darkest) return Pens{1, 1};
                const double share = (lighting.lit(tone).x - darkest) / (lightest - darkest);
                return share < dark_below ? tones[0] : share < light_from ? tones[1] : tones[2];
            }};
}

}  // namespace tribeam
