#include "scene/compiler/three_inks.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include "base/colours.hpp"

namespace tribeam {
namespace {

constexpr std::size_t mode_1_pens = 4;
constexpr int ramp_length = 5;
constexpr double grain_weight = 0.03;
constexpr double least_ramp_step = 0.13;  // in lightness, between the inks of one hue
constexpr double bin_size = 0.03;

class Palette {
public:
    struct Shade {
        Pens pens;
        Oklab colour{};
        double grain = 0;  // how much the dither shows

        [[nodiscard]] double error(const Oklab& wanted) const { return difference(colour, wanted) + grain; }
    };

    Palette(const Inks& inks, const Lighting& lighting, bool shares_pen_0) : lighting_{lighting} {
        std::array<std::uint8_t, 3> pens{1, 2, 3};
        std::ranges::sort(pens, {}, [&](std::uint8_t pen) { return std::pair{colour_of(inks[pen]).x, pen}; });
        const auto shade = [&](std::uint8_t pen, std::uint8_t pen2) {
            return Shade{{pen, pen2},
                         blend_of(inks[pen], inks[pen2]),
                         grain_weight * difference(colour_of(inks[pen]), colour_of(inks[pen2]))};
        };
        const auto [dark, middle, light] = pens;
        shades_ = {shade(dark, dark),    shade(dark, middle), shade(middle, middle),
                   shade(middle, light), shade(light, light), shade(dark, light)};
        for (std::uint8_t pen = 0; shares_pen_0 && pen < mode_1_pens; ++pen) shades_.push_back(shade(0, pen));
    }

    [[nodiscard]] bool is_ramp() const {
        const auto step_to = [&](int solid) { return shades_[solid].colour.x - shades_[solid - 2].colour.x; };
        return std::min(step_to(2), step_to(4)) >= least_ramp_step;
    }

    [[nodiscard]] const Shade& shade_for(const Oklab& wanted) const {
        if (!lighting_.has_one_hue()) {
            return *std::ranges::min_element(shades_, {},
                                             [&](const Shade& shade) { return shade.error(wanted); });
        }
        const double range = lighting_.lightest() - lighting_.darkest();
        const double tone = range > 0 ? (wanted.x - lighting_.darkest()) / range : 1;
        return shades_[std::lround(std::clamp(tone, 0.0, 1.0) * (ramp_length - 1))];
    }

private:
    const Lighting& lighting_;
    std::vector<Shade> shades_;  // the ramp first
};

// Colours and their weights. Square roots give a small patch of its own colour a say.
std::vector<std::pair<Oklab, double>> weighted_colours(std::span<const Patch> patches,
                                                       const Lighting& lighting) {
    std::map<std::array<long, 3>, std::pair<Oklab, double>> bins;
    for (const auto& [tone, area] : patches) {
        const Oklab colour = lighting.lit(tone);
        const Oklab place = colour / bin_size;
        auto& [sum, total] = bins[{std::lround(place.x), std::lround(place.y), std::lround(place.z)}];
        sum += colour * area;
        total += area;
    }
    std::vector<std::pair<Oklab, double>> weighted;
    for (const auto& [place, bin] : bins) {
        if (bin.second > 0) weighted.emplace_back(bin.first / bin.second, std::sqrt(bin.second));
    }
    return weighted;
}

// Every way to fill the free pens from the spare inks, keeping their order.
void visit_choices(Inks& inks, std::span<const std::uint8_t> spare, const std::function<void()>& visit) {
    if (inks.size() == mode_1_pens) return visit();
    for (std::size_t i = 0; i < spare.size(); ++i) {
        inks.push_back(spare[i]);
        visit_choices(inks, spare.subspan(i + 1), visit);
        inks.pop_back();
    }
}

Inks best_three_inks(std::span<const Patch> patches, const Lighting& lighting, const GivenInks& given) {
    const std::vector<std::pair<Oklab, double>> weighted = weighted_colours(patches, lighting);
    Inks spare;
    for (std::uint8_t ink = 0; ink < colour_count; ++ink) {
        if (std::ranges::count(given.inks, ink) == 0) spare.push_back(ink);
    }
    std::ranges::sort(spare, {}, [](std::uint8_t ink) { return colour_of(ink).x; });

    Inks inks = given.inks;
    Inks best;
    std::pair least{true, std::numeric_limits<double>::max()};
    visit_choices(inks, spare, [&] {
        const Palette palette{inks, lighting, given.shares_pen_0};
        const bool lacks_ramp = lighting.has_one_hue() && !palette.is_ramp();
        if (lacks_ramp && !least.first) return;
        double error = 0;
        for (const auto& [colour, weight] : weighted)
            error += weight * palette.shade_for(colour).error(colour);
        if (std::pair{lacks_ramp, error} >= least) return;
        least = {lacks_ramp, error};
        best = inks;
    });
    return best;
}

}  // namespace

Colouring colour_in_three_inks(std::span<const Patch> patches, const Lighting& lighting,
                               const GivenInks& given) {
    const Inks inks = best_three_inks(patches, lighting, given);
    return {inks, [&lighting, palette = Palette{inks, lighting, given.shares_pen_0}](const Tone& tone) {
                return palette.shade_for(lighting.lit(tone)).pens;
            }};
}

}  // namespace tribeam
