#include "scene/compiler/palette.hpp"

#include <algorithm>
#include <cmath>
#include <glm/gtc/color_space.hpp>
#include <limits>
#include <numeric>

#include "base/colours.hpp"

namespace tribeam {
namespace {

constexpr int ramp_length = 5;
constexpr double hue_weight = 2;
constexpr double grain_weight = 0.03;
constexpr double least_ramp_step = 0.13;  // in lightness, between the inks of one hue
constexpr double bin_size = 0.03;

// What each pair of inks looks like when dithered; an ink with itself is that ink.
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

const Oklab& colour_of(std::uint8_t ink) {
    return blend_of(ink, ink);
}

double difference(const Oklab& first, const Oklab& second) {
    const Oklab step = first - second;
    return step.x * step.x + hue_weight * (step.y * step.y + step.z * step.z);
}

bool is_ramp(const Inks& inks) {
    const auto step_to = [&](int pen) { return colour_of(inks[pen]).x - colour_of(inks[pen - 1]).x; };
    return std::min(step_to(2), step_to(3)) >= least_ramp_step;
}

}  // namespace

double Palette::Shade::error(const Oklab& wanted) const {
    return difference(colour, wanted) + grain;
}

Palette::Palette(const Inks& inks, const Lighting& lighting) : lighting_{lighting} {
    std::array<std::uint8_t, 3> pens{1, 2, 3};
    std::ranges::sort(pens, {}, [&](std::uint8_t pen) { return std::pair{colour_of(inks[pen]).x, pen}; });
    const auto shade = [&](std::uint8_t pen, std::uint8_t pen2) {
        return Shade{pen, pen2, blend_of(inks[pen], inks[pen2]),
                     grain_weight * difference(colour_of(inks[pen]), colour_of(inks[pen2]))};
    };
    const auto [dark, middle, light] = pens;
    shades_ = {shade(dark, dark),    shade(dark, middle), shade(middle, middle),
               shade(middle, light), shade(light, light), shade(dark, light)};
}

const Palette::Shade& Palette::shade_for(const Oklab& wanted) const {
    if (!lighting_.has_one_hue()) {
        return *std::ranges::min_element(shades_, {},
                                         [&](const Shade& shade) { return shade.error(wanted); });
    }
    const double tone = (wanted.x - lighting_.darkest()) / (lighting_.lightest() - lighting_.darkest());
    return shades_[std::lround(std::clamp(tone, 0.0, 1.0) * (ramp_length - 1))];
}

void InkChooser::add(const Oklab& colour, double pixels) {
    const Oklab place = colour / bin_size;
    Bin& bin = bins_[{std::lround(place.x), std::lround(place.y), std::lround(place.z)}];
    bin.sum += colour * pixels;
    bin.pixels += pixels;
}

Inks InkChooser::best(const Lighting& lighting) const {
    // Square roots give a small patch of its own colour a say.
    std::vector<std::pair<Oklab, double>> weighted;
    for (const auto& [place, bin] : bins_) {
        if (bin.pixels > 0) weighted.emplace_back(bin.sum / bin.pixels, std::sqrt(bin.pixels));
    }
    std::array<std::uint8_t, colour_count> by_lightness{};
    std::iota(by_lightness.begin(), by_lightness.end(), 0);
    std::ranges::sort(by_lightness, {}, [](std::uint8_t ink) { return colour_of(ink).x; });

    Inks best = default_inks(1);
    double least_error = std::numeric_limits<double>::max();
    for (int dark = 1; dark < colour_count; ++dark) {
        for (int middle = dark + 1; middle < colour_count; ++middle) {
            for (int light = middle + 1; light < colour_count; ++light) {
                const Inks inks{0, by_lightness[dark], by_lightness[middle], by_lightness[light]};
                if (lighting.has_one_hue() && !is_ramp(inks)) continue;
                const Palette palette{inks, lighting};
                double error = 0;
                for (const auto& [colour, weight] : weighted)
                    error += weight * palette.shade_for(colour).error(colour);
                if (error >= least_error) continue;
                least_error = error;
                best = inks;
            }
        }
    }
    return best;
}

}  // namespace tribeam
