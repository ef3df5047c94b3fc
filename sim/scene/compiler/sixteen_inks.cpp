#include "scene/compiler/sixteen_inks.hpp"

#include <algorithm>
#include <set>

#include "base/colours.hpp"
#include "scene/compiler/ramp.hpp"

namespace tribeam {
namespace {

constexpr std::size_t mode_0_pens = 16;
constexpr double vanishing_cost = 10;  // of a face in the background's ink
constexpr int rounds_of_sharing_out = 5;

// What a material pays for another's shade grows with their difference, but stops short of a wrong hue.
// Lightness counts for little, since a light grey in shadow is rightly like a dark grey in the sun.
double sharing_cost(const Material& first, const Material& second) {
    constexpr double most = 0.04;
    const Oklab apart = (first.colour - second.colour) * Oklab{0.2, 2, 2};
    return std::min(glm::dot(apart, apart), most);
}

// The light that counts as shadow. Rolling land is all fairly well lit, and would otherwise come out flat.
double dimmest_light(std::span<const Patch> patches, const Lighting& lighting) {
    constexpr double least_span = 0.3;
    const auto [least, most] =
        usual_range(patches, [&](const Tone& tone) { return tone.glows ? 1 : lighting.light_on(tone); });
    return std::clamp(most - least_span, 0.0, least);
}

class RampChooser {
public:
    RampChooser(std::span<const Patch> patches, const Lighting& lighting, const GivenInks& given)
        : lighting_{lighting},
          dimmest_{dimmest_light(patches, lighting)},
          given_{given},
          materials_{patches, lighting},
          usable_{given.inks.begin() + (given.shares_pen_0 ? 0 : 1), given.inks.end()} {
        const std::vector<Material>& all = materials_.all();
        for (const Material& material : all)
            ramps_.emplace_back(material, materials_.share_of_hue(material), all.size() == 1);
        for (const auto& [tone, area] : patches) ramps_[materials_.index_of(tone)].add(light_on(tone), area);
    }

    // It starts from all the colours, and gives up the least missed until the rest fit the free pens.
    Inks choose_inks() {
        const std::size_t free_pens = mode_0_pens - given_.inks.size();
        Inks spare;
        for (std::uint8_t ink = 0; ink < colour_count && free_pens > 0; ++ink) {
            if (std::ranges::count(usable_, ink) == 0) spare.push_back(ink);
        }
        for (;;) {
            Inks all = usable_;
            all.insert(all.end(), spare.begin(), spare.end());
            const std::vector<InkPair> shades = shades_of(all);
            choose_ramps(shades);
            Inks used = spare;
            std::erase_if(used, [&](std::uint8_t ink) { return !is_used(ink); });
            if (used.size() <= free_pens) return with_given_inks(used);
            const auto loss = [&](std::uint8_t ink) { return loss_without(ink, shades); };
            std::erase(spare, std::ranges::min(used, {}, loss));
        }
    }

    [[nodiscard]] InkPair shade_for(const Tone& tone) const {
        const Ramp& ramp = ramps_[materials_.index_of(tone)];
        return ramp.chosen()[ramp.level_at(light_on(tone))];
    }

private:
    [[nodiscard]] double light_on(const Tone& tone) const {
        return std::max(lighting_.light_on(tone) - dimmest_, 0.0) / (1 - dimmest_);
    }

    void choose_ramps(std::span<const InkPair> shades) {
        for (Ramp& ramp : ramps_) {
            ramp.forget_discouragements();
            if (!given_.shares_pen_0) ramp.discourage({given_.inks[0], given_.inks[0]}, vanishing_cost);
            ramp.choose(shades);
        }
        for (int round = 0; round < rounds_of_sharing_out; ++round) {
            for (const std::size_t loser : share_out()) ramps_[loser].choose(shades);
        }
    }

    // A shade that several materials chose goes to the one that it suits best. Returns the others.
    std::set<std::size_t> share_out() {
        std::map<InkPair, std::set<std::size_t>> claims;
        for (std::size_t i = 0; i < ramps_.size(); ++i) {
            for (const InkPair shade : ramps_[i].chosen()) claims[shade].insert(i);
        }
        std::set<std::size_t> losers;
        for (const auto& claim : claims) {
            const std::size_t owner = std::ranges::min(
                claim.second, {}, [&](std::size_t i) { return ramps_[i].misfit(claim.first); });
            for (const std::size_t i : claim.second) {
                if (i == owner) continue;
                ramps_[i].discourage(claim.first, sharing_cost(materials_.all()[i], materials_.all()[owner]));
                losers.insert(i);
            }
        }
        return losers;
    }

    [[nodiscard]] bool is_used(std::uint8_t ink) const {
        return std::ranges::any_of(ramps_, [&](const Ramp& ramp) {
            return std::ranges::any_of(
                ramp.chosen(), [&](InkPair shade) { return shade.first == ink || shade.second == ink; });
        });
    }

    [[nodiscard]] double loss_without(std::uint8_t ink, std::span<const InkPair> shades) const {
        double loss = 0;
        for (const Ramp& ramp : ramps_) loss += ramp.loss_without(ink, shades);
        return loss;
    }

    // The chosen inks go from dark to light, and pens that are left over are black.
    [[nodiscard]] Inks with_given_inks(Inks chosen) const {
        std::ranges::sort(chosen, {}, [](std::uint8_t ink) { return colour_of(ink).x; });
        chosen.insert(chosen.begin(), given_.inks.begin(), given_.inks.end());
        chosen.resize(mode_0_pens);
        return chosen;
    }

    const Lighting& lighting_;
    double dimmest_;
    GivenInks given_;
    Materials materials_;
    Inks usable_;  // of the given inks
    std::vector<Ramp> ramps_;
};

}  // namespace

Colouring colour_in_sixteen_inks(std::span<const Patch> patches, const Lighting& lighting,
                                 const GivenInks& given) {
    RampChooser chooser{patches, lighting, given};
    const Inks inks = chooser.choose_inks();
    std::array<std::uint8_t, colour_count> pen_of{};
    for (int pen = mode_0_pens - 1; pen >= (given.shares_pen_0 ? 0 : 1); --pen) pen_of.at(inks[pen]) = pen;
    return {inks, [pen_of, ramps = std::move(chooser)](const Tone& tone) {
                const auto [first, second] = ramps.shade_for(tone);
                return Pens{pen_of[first], pen_of[second]};
            }};
}

}  // namespace tribeam
