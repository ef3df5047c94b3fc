#include "scene/compiler/ramp.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/vec2.hpp>
#include <limits>

#include "base/colours.hpp"

namespace tribeam {
namespace {

// How a material is lit. Costs are squares of distances in Oklab.
struct Look {
    std::size_t levels;
    double shadow;       // its lightness, as a share of the colour's own
    double fullness;     // the higher, the sooner the light brings out the colour itself
    double highlight;    // how far a fully lit colour goes towards white
    double shadow_blue;  // the CPC's greys are few, and its blues make up a long ramp
    double repeat_cost;  // of a level that looks like the one before
};

// Among others, a material must above all keep its colour. On its own, it must show the shape.
constexpr Look minor_look{
    .levels = 7, .shadow = 0.64, .fullness = 1.8, .highlight = 0.1, .shadow_blue = 0, .repeat_cost = 0.003};
constexpr Look main_look{
    .levels = 9, .shadow = 0.55, .fullness = 1.3, .highlight = 0.4, .shadow_blue = 0, .repeat_cost = 0.012};
constexpr Look lone_look{
    .levels = 11, .shadow = 0.42, .fullness = 1, .highlight = 0.55, .shadow_blue = 0.16, .repeat_cost = 0.02};
constexpr double main_share = 0.4;

// A colour near an ink is drawn towards it, so that gold has a ramp of yellow and not of dithers.
constexpr double ink_reach = 0.04;
constexpr double ink_pull = 0.9;

// Black is lifted to the darkest blue, to be told from the background.
constexpr double black_lightness = 0.28;
constexpr double black_blue = 0.17;
constexpr double chroma_gain = 1.15;   // the inks are vivid, and a faint colour would go to grey
constexpr double vivid_chroma = 0.08;  // from here on, hue matters more than how vivid a shade is
// What an error in a shade costs, where the same error in its lightness costs 1.
constexpr double wrong_hue_cost = 5;
constexpr double too_vivid_cost = 0.5;
constexpr double too_dull_cost = 2;
constexpr double grain_cost = 0.03;
constexpr double turn_cost = 3;  // of a change of hue from one level to the next
constexpr double leap_cost = 1;  // of a change in how vivid it is
constexpr double least_weight = 0.3;
constexpr double impossible = std::numeric_limits<double>::infinity();

glm::dvec2 chroma_of(const Oklab& colour) {
    return {colour.y, colour.z};
}

double vividness_of(const Oklab& colour) {
    return std::min(glm::length(chroma_of(colour)) / vivid_chroma, 1.0);
}

// The square of the chord between two hues on a circle of radius 1. A grey has no hue to differ in.
double turn_between(const Oklab& from, const Oklab& to) {
    const double lengths = glm::length(chroma_of(from)) * glm::length(chroma_of(to));
    const double cosine = lengths > 0 ? glm::dot(chroma_of(from), chroma_of(to)) / lengths : 1;
    return 2 * (1 - cosine) * std::min(vividness_of(from), vividness_of(to));
}

Oklab naturally_lit(Oklab colour, double light, const Look& look) {
    const double greyness = 1 - vividness_of(colour);
    const double blackness = std::pow(std::max(1 - colour.x, 0.0), 4);
    colour += Oklab{black_lightness, 0, -black_blue * greyness} * blackness;
    const double gloss = look.highlight * std::pow(light, 4) * colour.x;
    colour *= glm::mix(1.0, look.shadow, std::pow(1 - light, look.fullness));
    colour.z -= look.shadow_blue * greyness * (1 - std::pow(light, 4));
    return glm::mix(colour, Oklab{1, 0, 0}, gloss);
}

// A shade may be more vivid than is wanted, or a little less, but it must not be of another hue.
double error_of(const Oklab& shade, const Oklab& wanted) {
    const Oklab step = shade - wanted;
    const double as_grey = wrong_hue_cost * glm::dot(chroma_of(step), chroma_of(step));
    const double chroma = glm::length(chroma_of(wanted));
    const double excess = glm::length(chroma_of(shade)) - chroma;
    const double as_colour = (excess > 0 ? too_vivid_cost : too_dull_cost) * excess * excess +
                             wrong_hue_cost * chroma * chroma * turn_between(shade, wanted);
    return step.x * step.x + glm::mix(as_grey, as_colour, vividness_of(wanted));
}

double error_of(InkPair shade, const Oklab& wanted) {
    const Oklab contrast = (colour_of(shade.first) - colour_of(shade.second)) * Oklab{1, 2, 2};
    return error_of(blend_of(shade.first, shade.second), wanted) + grain_cost * glm::dot(contrast, contrast);
}

Oklab towards_its_ink(const Material& material) {
    const Oklab colour = material.colour * Oklab{1, chroma_gain, chroma_gain};
    const Oklab& ink = colour_of(material.nearest_ink);
    return glm::mix(colour, ink, ink_pull * std::max(1 - error_of(ink, colour) / ink_reach, 0.0));
}

// A ramp should neither swing round the hue circle nor dip into grey.
double cost_of_step(const Oklab& from, const Oklab& to) {
    const double before = glm::length(chroma_of(from));
    const double after = glm::length(chroma_of(to));
    return turn_cost * before * after * turn_between(from, to) +
           leap_cost * (after - before) * (after - before);
}

// No gun falls, and none rises by more than a half.
bool is_step_up(std::uint8_t from, std::uint8_t to) {
    const Guns low = guns_of(from);
    const Guns high = guns_of(to);
    const auto [least, most] =
        std::minmax({high.red - low.red, high.green - low.green, high.blue - low.blue});
    return least >= 0 && most <= 1;
}

}  // namespace

std::vector<InkPair> shades_of(const Inks& inks) {
    std::vector<InkPair> shades;
    for (const std::uint8_t first : inks) {
        for (const std::uint8_t second : inks) {
            if (is_step_up(first, second)) shades.push_back({first, second});
        }
    }
    std::ranges::sort(shades, {}, [](InkPair shade) {
        return std::pair{blend_of(shade.first, shade.second).x, shade};
    });
    shades.erase(std::unique(shades.begin(), shades.end()), shades.end());
    return shades;
}

Ramp::Ramp(const Material& material, double share, bool is_alone) {
    const Look& look = is_alone                                          ? lone_look
                       : share > main_share && material.nearest_ink != 0 ? main_look
                                                                         : minor_look;
    const Oklab colour = towards_its_ink(material);
    // Among other materials, a grey that was pressed for more shades would borrow a hue.
    repeat_cost_ = glm::mix(minor_look.repeat_cost, look.repeat_cost, is_alone ? 1 : vividness_of(colour));
    if (material.glows) wanted_ = {material.colour};
    for (std::size_t level = 0; level < look.levels && !material.glows; ++level)
        wanted_.push_back(naturally_lit(colour, static_cast<double>(level) / (look.levels - 1), look));
    areas_.resize(wanted_.size());
}

std::size_t Ramp::level_at(double light) const {
    return std::lround(light * static_cast<double>(wanted_.size() - 1));
}

void Ramp::add(double light, double area) {
    areas_[level_at(light)] += area;
    area_ += area;
}

void Ramp::discourage(InkPair shade, double cost) {
    surcharges_[shade] = std::max(surcharges_[shade], cost);
}

// About 1 for a level that has its share of the area.
double Ramp::weight_of(std::size_t level) const {
    return least_weight +
           (area_ > 0 ? std::sqrt(areas_[level] / area_ * static_cast<double>(areas_.size())) : 0);
}

double Ramp::cost_of(InkPair shade, std::size_t level) const {
    const auto surcharge = surcharges_.find(shade);
    return weight_of(level) *
           (error_of(shade, wanted_[level]) + (surcharge == surcharges_.end() ? 0 : surcharge->second));
}

// The cheapest path through the levels. The shades come sorted by lightness.
void Ramp::choose(std::span<const InkPair> shades) {
    std::vector<double> costs(shades.size());
    std::vector sources(wanted_.size(), std::vector<std::size_t>(shades.size()));
    for (std::size_t level = 0; level < wanted_.size(); ++level) {
        std::vector<double> next(shades.size(), level == 0 ? 0 : impossible);
        for (std::size_t to = 0; to < shades.size(); ++to) {
            const Oklab& colour = blend_of(shades[to].first, shades[to].second);
            for (std::size_t from = 0; from <= to && level > 0; ++from) {
                if (costs[from] >= next[to]) continue;
                const Oklab& before = blend_of(shades[from].first, shades[from].second);
                const double cost = costs[from] + (from == to ? repeat_cost_ : cost_of_step(before, colour));
                if (cost >= next[to]) continue;
                next[to] = cost;
                sources[level][to] = from;
            }
            next[to] += cost_of(shades[to], level);
        }
        costs = std::move(next);
    }
    chosen_.resize(wanted_.size());
    std::size_t shade = std::ranges::min_element(costs) - costs.begin();
    for (std::size_t level = wanted_.size(); level-- > 0; shade = sources[level][shade])
        chosen_[level] = shades[shade];
}

double Ramp::misfit(InkPair shade) const {
    double least = impossible;
    for (const Oklab& wanted : wanted_) least = std::min(least, error_of(shade, wanted));
    return least;
}

double Ramp::loss_without(std::uint8_t ink, std::span<const InkPair> shades) const {
    const auto has_ink = [&](InkPair shade) { return shade.first == ink || shade.second == ink; };
    double loss = 0;
    for (std::size_t level = 0; level < chosen_.size(); ++level) {
        if (!has_ink(chosen_[level])) continue;
        double least = impossible;
        for (const InkPair shade : shades) {
            if (!has_ink(shade)) least = std::min(least, cost_of(shade, level));
        }
        loss += least - cost_of(chosen_[level], level);
    }
    // Square roots give a small patch of its own colour a say.
    return loss / static_cast<double>(chosen_.size()) * std::sqrt(area_);
}

}  // namespace tribeam
