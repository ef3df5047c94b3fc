#include "scene/stream/stream_inks.hpp"

#include <cmath>
#include <glm/exponential.hpp>
#include <glm/gtc/color_space.hpp>
#include <random>

#include "base/colours.hpp"
#include "scene/compiler/shade.hpp"
#include "scene/stream/colour_spells.hpp"

namespace tribeam {
namespace {

// The CPC has few dark colours and no dull ones, so the ST's are made a little lighter and stronger.
constexpr double brightening_power = 0.9;
constexpr double dull_chroma_gain = 0.2;
constexpr double strong_chroma = 0.2;
// Oklab puts the darkest colours further from black than they look beside bright ones.
constexpr double lightness_power = 1.5;

// A pixel of area costs the square of its colour's error, in which lightness has a weight of 1.
constexpr double chroma_weight = 1.5;
constexpr double greying_weight = 10;
constexpr double hue_weight = 8;

// A pixel of boundary costs this much if it is lost.
constexpr double merging_cost = 4;
// It also costs the square of the error in the step across it, which keeps a ramp to one family of inks.
constexpr double lightness_step_weight = 3;
constexpr double hue_step_weight = 4;
// For each unit of lightness that goes the wrong way, at a pixel of boundary or of a fade.
constexpr double inversion_cost = 50;
// A smaller step in lightness has less of a way to keep to.
constexpr double clear_lightness_step = 0.05;
// Boundaries count for less in a fade. To keep them, its dark steps would need bright inks.
constexpr double fade_leniency = 8;

constexpr int most_sweeps = 600;
constexpr int fewest_sweeps = 8;
// Bounds the time for a stream with many palettes.
constexpr std::size_t most_contact_visits = 1'500'000;
// As costs for each pixel of a spell's area.
constexpr double first_temperature = 0.2;
constexpr double last_temperature = 0.0005;

using InkCosts = std::array<double, colour_count>;

double squared(double value) {
    return value * value;
}

double chroma_of(const Oklab& colour) {
    return std::hypot(colour.y, colour.z);
}

// Each gun is off or full.
bool is_on_both_machines(std::uint16_t st_colour) {
    return (st_colour & 0x111) * 7 == st_colour;
}

Oklab as_seen(const Oklab& colour) {
    return {std::pow(colour.x, lightness_power), colour.y, colour.z};
}

using InkColours = std::array<Oklab, colour_count>;

const InkColours& seen_inks() {
    static const InkColours inks = [] {
        InkColours table{};
        for (int ink = 0; ink < colour_count; ++ink) table[ink] = as_seen(colour_of(ink));
        return table;
    }();
    return inks;
}

Oklab wanted_for(std::uint16_t st_colour) {
    const glm::dvec3 guns = glm::dvec3{st_colour >> 8, st_colour >> 4 & 7, st_colour & 7} / 7.0;
    const Oklab colour = oklab_of(glm::convertSRGBToLinear(glm::pow(guns, glm::dvec3{brightening_power})));
    const double gain = 1 + dull_chroma_gain * std::max(0.0, 1 - chroma_of(colour) / strong_chroma);
    return as_seen({colour.x, gain * colour.y, gain * colour.z});
}

InkCosts errors_for(const Oklab& wanted) {
    InkCosts errors{};
    for (int ink = 0; ink < colour_count; ++ink) {
        const Oklab error = seen_inks()[ink] - wanted;
        const double chroma_error = chroma_of(seen_inks()[ink]) - chroma_of(wanted);
        // Grey has no hue to be wrong, so it would stand in for any colour. Black passes as a shadow.
        const bool greys = chroma_error < 0 && ink != 0;
        errors[ink] = squared(error.x) + (greys ? greying_weight : chroma_weight) * squared(chroma_error) +
                      hue_weight * (squared(chroma_of(error)) - squared(chroma_error));
    }
    return errors;
}

std::uint8_t cheapest_of(const InkCosts& costs) {
    return std::ranges::min_element(costs) - costs.begin();
}

// About 2 for a colour that lasts one frame of a fade, and near 0 for one that stays.
double fading_of(const ColourSpell& spell) {
    double faded = 0;
    for (const auto& [other, contact] : spell.contacts) faded += contact.fade;
    return faded / std::max(spell.area, 1.0);
}

// Gives all spells their inks together, by simulated annealing. One at a time, a ramp could not shift as a
// whole.
class InkAnnealer {
public:
    explicit InkAnnealer(const std::vector<ColourSpell>& spells) : spells_{spells} {
        for (const ColourSpell& spell : spells) {
            wanted_.push_back(wanted_for(spell.colour));
            errors_.push_back(errors_for(wanted_.back()));
            fading_.push_back(fading_of(spell));
            inks_.push_back(cheapest_of(errors_.back()));
            contacts_ += spell.contacts.size();
        }
    }

    Inks choose() && {
        const int sweeps = std::clamp(static_cast<int>(most_contact_visits / (contacts_ + spells_.size())),
                                      fewest_sweeps, most_sweeps);
        for (int sweep = 0; sweep < sweeps; ++sweep)
            sweep_at(first_temperature *
                     std::pow(last_temperature / first_temperature, 1.0 * sweep / sweeps));
        for (int sweep = 0; sweep < fewest_sweeps; ++sweep) sweep_at(0);
        return std::move(inks_);
    }

private:
    void sweep_at(double temperature) {
        for (std::size_t spell = 0; spell < spells_.size(); ++spell) {
            if (is_on_both_machines(spells_[spell].colour)) continue;
            InkCosts costs = costs_of(spell);
            // With Gumbel's noise, the cheapest ink is a fair draw at that temperature.
            for (double& cost : costs) {
                const double chance = (static_cast<double>(random_()) + 0.5) / 0x1p32;
                cost += temperature * spells_[spell].area * std::log(-std::log(chance));
            }
            inks_[spell] = cheapest_of(costs);
        }
    }

    // While the other spells keep their inks.
    [[nodiscard]] InkCosts costs_of(std::size_t spell) const {
        const InkColours& colours = seen_inks();
        InkCosts costs = errors_[spell];
        for (double& cost : costs) cost *= std::max(spells_[spell].area, 1.0);
        for (const auto& [other, contact] : spells_[spell].contacts) {
            const Oklab wanted_step = wanted_[spell] - wanted_[other];
            const double boundary =
                contact.boundary / (1 + fade_leniency * (fading_[spell] + fading_[other]));
            const double order_cost = inversion_cost * (boundary + contact.fade);
            const double way = std::clamp(wanted_step.x / clear_lightness_step, -1.0, 1.0);
            for (int ink = 0; ink < colour_count; ++ink) {
                const Oklab step = colours[ink] - colours[inks_[other]];
                const Oklab error = step - wanted_step;
                costs[ink] += order_cost * std::max(0.0, -way * step.x) +
                              boundary * (lightness_step_weight * squared(error.x) +
                                          hue_step_weight * (squared(error.y) + squared(error.z)));
            }
            costs[inks_[other]] += merging_cost * boundary;
        }
        return costs;
    }

    const std::vector<ColourSpell>& spells_;
    std::vector<Oklab> wanted_;
    std::vector<InkCosts> errors_;
    std::vector<double> fading_;
    Inks inks_;
    std::size_t contacts_ = 0;
    std::mt19937 random_;
};

}  // namespace

std::vector<Inks> stream_inks(const PolygonStream& stream, std::span<const ScenePage> pictures) {
    const auto [spells, stretches] = colour_use_of(stream, pictures);
    const Inks spell_inks = InkAnnealer{spells}.choose();
    std::vector<Inks> frame_inks;
    Inks inks(PolygonStream::screen.pens());
    for (StPalette before{}; const PaletteStretch& stretch : stretches) {
        for (std::size_t pen = 0; pen < inks.size(); ++pen) {
            if (const std::optional<std::size_t> spell = stretch.spell_of_pen[pen]) {
                inks[pen] = spell_inks[*spell];
            } else if (stretch.palette[pen] != before[pen]) {
                inks[pen] = cheapest_of(errors_for(wanted_for(stretch.palette[pen])));
            }
        }
        frame_inks.insert(frame_inks.end(), stretch.frames, inks);
        before = stretch.palette;
    }
    return frame_inks;
}

}  // namespace tribeam
