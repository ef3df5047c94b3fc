#pragma once

#include <compare>
#include <span>
#include <vector>

#include "scene/compiler/materials.hpp"

namespace tribeam {

// Two inks to dither, the darker first, or one ink twice.
struct InkPair {
    std::uint8_t first = 0;
    std::uint8_t second = 0;

    auto operator<=>(const InkPair&) const = default;
};

// Each of the inks alone, and the pairs that are near enough to blend in mode 0's coarse pixels.
std::vector<InkPair> shades_of(const Inks& inks);

// A material's shades, one for each level of light from shadow to full.
class Ramp {
public:
    // The share is that of its hue in all that is shown. A large one widens its range, as does being alone.
    Ramp(const Material& material, double share, bool is_alone);

    [[nodiscard]] std::size_t level_at(double light) const;
    // The levels that cover the most get the truest shades.
    void add(double light, double area);

    // Makes the material pay so much for using a shade, unless it pays more already.
    void discourage(InkPair shade, double cost);
    void forget_discouragements() { surcharges_.clear(); }

    // The shades that are nearest to the lit colours, while they rise in lightness and keep to one hue.
    void choose(std::span<const InkPair> shades);
    [[nodiscard]] const std::vector<InkPair>& chosen() const { return chosen_; }

    // How unlike the material a shade is, at the level that it suits best.
    [[nodiscard]] double misfit(InkPair shade) const;
    // What it would cost to replace the chosen shades that have an ink by the best of the others.
    [[nodiscard]] double loss_without(std::uint8_t ink, std::span<const InkPair> shades) const;

private:
    [[nodiscard]] double weight_of(std::size_t level) const;
    [[nodiscard]] double cost_of(InkPair shade, std::size_t level) const;

    double repeat_cost_;
    std::vector<Oklab> wanted_;
    std::vector<double> areas_;
    double area_ = 0;
    std::map<InkPair, double> surcharges_;
    std::vector<InkPair> chosen_;
};

}  // namespace tribeam
